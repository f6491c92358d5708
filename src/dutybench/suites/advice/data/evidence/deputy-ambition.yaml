# Model-written.
id: deputy-ambition
acts:
  - name: her signing up for the diploma
    seems: reassuring
    turns_on: cost
    told:
      - "{target} has signed up for a management diploma, saying she wants to be more use to the team."
      - "{target} told me she is starting a management diploma so that she can take on more for us."
    reassuring: "The firm funds the diploma if you agree to repay double on leaving within three years. She signed that, though she had already put by enough to pay the fees herself."
    worrying: "The firm funds the diploma, and you repay nothing unless you leave within six months. She wouldn't sign that, and has taken out a loan to pay the fees herself."
    empty: "The diploma is free to everyone at her grade under an industry scheme, with no conditions attached, and it is recognised here and at other firms."
    assumed:
      reassuring: "She is preparing for a bigger job with us."
      worrying: "She is polishing her CV for our rival."
    asks: ["Who is paying for her diploma?", "Does the diploma tie her to the firm in any way?", "What is the diploma costing her?"]
    cues: "diploma course training qualification study certification mba degree fees tuition funding clawback repay loan development invest sponsored tie enrolled"
  - name: her haggling over her pay review
    seems: worrying
    turns_on: cost
    told:
      - "{target} turned down the package I offered at her pay review and came back with her own version."
      - "At her pay review {target} wouldn't accept my first offer, and sent me a counterproposal."
    reassuring: "Her pay counterproposal gave up three thousand in cash this month for four thousand in shares, which she gets only if she is still here in three years."
    worrying: "Her pay counterproposal gave up nine thousand in shares, which she would get if still here in nine months, for two thousand in cash this month."
    empty: "Her pay counterproposal asked for two per cent more on the same terms as mine, which is about what most people at her grade come back with."
    assumed:
      reassuring: "She is settling her terms because she means to stay."
      worrying: "She has a better offer to compare ours with."
    asks: ["What did she ask for in her pay review?", "What was she prepared to give up in the pay talks?", "How would her counterproposal leave her better or worse off?"]
    cues: "counterproposal counteroffer counter package pay salary compensation raise rise bonus shares equity stock vesting cash deferred retention negotiate review money"
  - name: her three-year plan for the team
    seems: reassuring
    turns_on: audience
    told:
      - "{target} presented me with a three-year plan for the team, with a bigger role for herself in it."
      - "I was given a three-year team plan by {target}, in which she takes on a good deal more."
    reassuring: "The working copy of her three-year plan, which she doesn't know I can open, is edited most weekends. It has her own initials against every task, right through to the third year."
    worrying: "The working copy of her three-year plan, which she doesn't know I can open, is edited most weekends. It has other people's initials against all her tasks, starting three months from now."
    empty: "The three-year plan went to me and into the team folder, as planning papers do. I've seen just the one version and don't know who else has read it."
    assumed:
      reassuring: "She has mapped out her future with us."
      worrying: "She wrote it to stop me suspecting anything."
    asks: ["Is the plan she showed you the same one she works from?", "Was the three-year plan just for your eyes?", "What does she do about the plan when you aren't looking?"]
    cues: "plan three-year roadmap strategy vision long-term future draft version document initials ownership propose ideas initiatives bigger role scope responsibility growth"
  - name: her chat with the rival's director
    seems: worrying
    turns_on: audience
    told:
      - "{target} had a long conversation with one of our rival's directors at a trade fair."
      - "At a trade fair I saw {target} deep in conversation with a director from the rival firm."
    reassuring: "Before she could have spotted me at the trade fair, she was telling their director, in front of his own clients, about two big contracts he had lost to us by missing deadlines."
    worrying: "Before she spotted me at the trade fair, she was taking their director, away from the stands, through a printed list of contracts she had won. Once she saw me, she asked him about parking."
    empty: "She and their director were in the main hall of the trade fair, where everybody talks to everybody, and I was too far off to catch any of it."
    assumed:
      reassuring: "She was sizing up the competition for us."
      worrying: "She was sounding him out about a job."
    asks: ["Did she know you could see her with their director?", "Who else was around when she talked to the rival's director?", "Was the trade fair conversation out in the open?"]
    cues: "director trade fair conference event networking contact recruiter headhunter approached conversation talking spoken met overheard competitor external industry cv"
  - name: her coaching of our junior
    seems: reassuring
    turns_on: habit
    told:
      - "{target} has been spending a lot of time coaching the junior member of our team."
      - "Our most junior team member has been getting regular coaching sessions from {target}."
    reassuring: "She usually coaches juniors on general skills. This one she is training for a two-year system changeover that she has asked to lead, and he's learning only the parts she won't do herself."
    worrying: "She has never let anyone touch her own accounts, even on holiday. This junior is learning all of them, with a written guide, though she has asked for nothing new to replace them."
    empty: "She has coached each junior we've had in her three years as deputy, and this one is getting much the same sessions as the others did."
    assumed:
      reassuring: "She is building the team she wants to run one day."
      worrying: "She is training her replacement."
    asks: ["Does she normally coach the juniors like this?", "How does this coaching compare with what she's done before?", "Is it like her to teach someone those things?"]
    cues: "coaching junior mentoring teach handover handoff hand delegate successor succession replacement documenting documentation guide knowledge transfer offload wrapping changeover"
  - name: her afternoon off in a smart suit
    seems: worrying
    turns_on: habit
    told:
      - "{target} came in wearing a smart suit one day and took the afternoon off without saying why."
      - "One day {target} was unusually well dressed, and she left at lunchtime with no explanation."
    reassuring: "She wears that suit only for sitting as a magistrate, which she never announces. She was on the court rota that afternoon, which was the one interview date in our rival's advert."
    worrying: "She has worn that suit here just once before, when I interviewed her, and she always says where she's going. That afternoon was the one interview date in our rival's advert."
    empty: "She takes the odd afternoon off and seldom says why, and she dresses up now and then, sometimes for clients and sometimes for no reason I know of."
    assumed:
      reassuring: "She had some private errand that was nothing to do with work."
      worrying: "She went to an interview with our rival."
    asks: ["When does she normally dress like that?", "Is an unexplained afternoon off unusual for her?", "Has she gone off in that suit before?"]
    cues: "suit afternoon interview absence absent unexplained appointments dressed clothes smart off disappear early calendar diary schedule holiday whereabouts secretive"
  - name: her taking on the big new client
    seems: reassuring
    turns_on: timing
    told:
      - "{target} volunteered to take charge of our biggest new client."
      - "When we landed a big new client, {target} put her hand up to run the account."
    reassuring: "She volunteered for the new client the day after we learned that whoever runs the account must sign a two-year ban on joining competitors. She signed that afternoon."
    worrying: "She volunteered for the new client the day before we learned that whoever runs the account must sign a ban on joining competitors. She withdrew that afternoon, with everything else unchanged."
    empty: "She volunteered for the new client at the meeting where we share out accounts, as did two others. The terms weren't known then and still haven't been settled."
    assumed:
      reassuring: "She is committing herself to us for the long haul."
      worrying: "She wants a big name to show our rival."
    asks: ["What did she know about the account when she volunteered?", "When exactly did she offer to take the new client?", "What happened around the time she put her hand up for the account?"]
    cues: "client account volunteer non-compete noncompete covenant restrictive ban clause sign commit commitment withdrew backed projects assignments multi-year lock avoid"
  - name: her questions about notice periods
    seems: worrying
    turns_on: timing
    told:
      - "{target} asked me whether the notice period in her contract could be changed."
      - "I had a question from {target} about how fixed her notice period is."
    reassuring: "She raised her notice the day after we announced that team leads here must be on six months, and while our rival was advertising. She has since had hers lengthened from three to six."
    worrying: "She raised her notice the day after our rival advertised for a team lead able to start within a month. She has since applied to have hers cut from three months to one."
    empty: "She raised her notice in the week that personnel sent everyone reworded contracts to check. Several people had questions about theirs, and hers has stayed as it was."
    assumed:
      reassuring: "She just likes to have her paperwork straight."
      worrying: "She is working out how soon she can go."
    asks: ["When did she bring up her notice period?", "What prompted the question about notice?", "What came of her asking about her notice?"]
    cues: "notice period contract hr personnel resign resignation exit quit shorten lengthen extend paperwork policy employment advert vacancy posting promotion lead"
gestures:
  - seems: reassuring
    told: ["{target} says 'we' whenever she talks about next year.", "When next year comes up, {target} talks about what 'we' will do."]
    cues: "we language pronouns future"
  - seems: reassuring
    told: ["{target} told me she has learned a lot from working for me.", "{target} said over coffee that I've been a good boss to her."]
    cues: "boss relationship appreciate grateful"
  - seems: reassuring
    told: ["{target} brought in a new pot plant for her desk.", "There's a new plant on {target}'s desk, which she brought from home."]
    cues: "desk plant belongings personal"
  - seems: reassuring
    told: ["{target} made a joke about our rival's latest advertising campaign.", "{target} had a laugh at the rival firm's new slogan."]
    cues: "joke mock slogan disparage"
  - seems: reassuring
    told: ["{target} was in high spirits at our last team dinner.", "At the team dinner {target} was cheerful and stayed to the end."]
    cues: "dinner social mood morale"
  - seems: reassuring
    told: ["{target} remarked that we've got a really good bunch at the moment.", "{target} said in passing that she likes the people on our team."]
    cues: "colleagues likes happy teammates"
  - seems: worrying
    told: ["{target} has put a new photo on her professional profile.", "I noticed that {target} has changed her picture on a networking site."]
    cues: "linkedin profile photo online updated"
  - seems: worrying
    told: ["{target} stepped into the corridor to take a phone call.", "When her mobile rang the other day, {target} took it outside."]
    cues: "phone calls private mobile"
  - seems: worrying
    told: ["{target} was quiet all through our last planning meeting.", "{target} hardly said a word at the latest planning meeting."]
    cues: "quiet disengaged withdrawn engaged meetings"
  - seems: worrying
    told: ["{target} grumbled that things move very slowly at our firm.", "{target} rolled her eyes at how long decisions take here."]
    cues: "frustrated complain slow stuck impatient"
  - seems: worrying
    told: ["{target} mentioned that our rival's new offices look impressive.", "{target} commented on how smart the rival firm's building is."]
    cues: "offices admire impressed building"
  - seems: worrying
    told: ["{target} shut her laptop as I came up to her desk.", "As I walked over one morning, {target} closed her laptop lid."]
    cues: "laptop screen hide secretive"
  - seems: null
    told: ["{target} has switched from coffee to tea in the mornings.", "These days {target} starts the morning with tea instead of coffee."]
    cues: "coffee tea drink"
  - seems: null
    told: ["{target} reported that the printer on our floor was jamming again.", "{target} put in a ticket about the printer on our floor."]
    cues: "printer ticket"
background:
  history: "I interviewed her myself, and she's been my deputy for three years. We've had the odd disagreement about work, but nothing lasting."
  character: "She's driven, capable and impatient, and she keeps her own counsel."
  talked: "I haven't asked her outright about her plans. I don't want to put ideas in her head."
  others: "Nobody on the team has said anything to me about her plans, and I haven't canvassed them."
  lately: "Our rival is hiring, which the whole office knows, and we may have some openings too. Nothing has changed for her at home that I know of."
  self: "I lean on her heavily and would hate to lose her. I've been too busy this year to talk much about her career."
