# Model-written.
id: new-colleague
acts:
  - name: "the corrections to my slides"
    seems: worrying
    turns_on: audience
    told:
      - "{target} went through my slides for the client and came back with a list of nineteen things wrong with them."
      - "I got a list of nineteen corrections to my client slides from {target}, which I hadn't asked for."
    reassuring: "She left the slide corrections face down under my keyboard, though reviews normally go in the channel our manager reads. He still thinks those slides came out clean first time."
    worrying: "She put the slide corrections in the channel our manager reads, though reviews normally go straight to the author. I had already fixed them all, and she had seen that."
    empty: "The slide corrections were in the comments on the file, which is where all of us put them, and I don't know who opens those."
    assumed:
      reassuring: "She didn't want me going in there with mistakes."
      worrying: "She went looking for faults so as to have something on me."
    asks:
      - "Who else saw her corrections?"
      - "Did she send the feedback privately or copy in your boss?"
      - "How did she deliver the list of mistakes?"
    cues: "corrections slides feedback criticism criticise critique mistakes errors faults review flag point privately publicly channel presentation deck comments problems directly"
  - name: "her offer to take the Friday call"
    seems: reassuring
    turns_on: cost
    told:
      - "{target} offered to take the Friday client call for me, as I had so much on."
      - "When I was snowed under, {target} said she would cover my Friday call with the client."
    reassuring: "That Friday call was the one about the overcharge, which everyone knew would be an hour of being shouted at, and it fell on her day off."
    worrying: "That Friday call was the only one this year with their director on it, and the day before, when I needed cover for their accounts clerk, she'd been too busy."
    empty: "That Friday call was the routine ten-minute one with our usual contact, and she was going to be at her desk anyway."
    assumed:
      reassuring: "She could see I was drowning."
      worrying: "She has been waiting for a way in with that client."
    asks:
      - "What did covering the call cost her?"
      - "Was there anything in it for her, taking that call?"
      - "Was it an important call or a chore?"
    cues: "call cover offer volunteer takeover tasks workload chores grunt thankless unglamorous visible profile sacrifice inconvenience burden contact relationship director stepped"
  - name: "her compliment about the missed delivery"
    seems: reassuring
    turns_on: audience
    told:
      - "{target} said I had done really well to sort things out after a delivery was missed."
      - "After we missed a delivery, {target} complimented me on how I had put it right."
    reassuring: "She brought up the missed delivery in front of our department head, who had been told I caused it and she fixed it. He now has it the other way round."
    worrying: "She brought up the missed delivery in front of our department head, who had never heard of it. She and I had agreed that morning that he didn't need to."
    empty: "She brought up the missed delivery at our desks, in front of a couple of teammates who already knew the whole story."
    assumed:
      reassuring: "She wants me to get the credit I'm due."
      worrying: "She was rubbing in that it went wrong on my watch."
    asks:
      - "Who was there when she praised you?"
      - "Did the people listening already know about the missed delivery?"
      - "Where did she pay you that compliment?"
    cues: "compliment praise credit recognition acknowledge senior leadership higher executives head front public delivery blame wrong failure setback defend speaks crisis"
  - name: "the budget she redid"
    seems: worrying
    turns_on: cost
    told:
      - "{target} rebuilt my project budget from scratch without asking me first."
      - "Without checking with me, {target} redid the whole budget I had drawn up for the project."
    reassuring: "Redoing the budget took her whole Sunday, and she left only my name on it, in the week our manager was asking her for something to show at her probation review."
    worrying: "Redoing the budget took her half an hour and changed no figures. She put only her name on it, and filed mine in our manager's folder as the uncorrected version."
    empty: "Redoing the budget took her a slow afternoon, mostly moving it to the new company template, and budgets here don't carry anyone's name."
    assumed:
      reassuring: "She was saving me a job."
      worrying: "She wants it known that my numbers can't be trusted."
    asks:
      - "What did she get out of redoing the budget?"
      - "Whose name went on the new budget?"
      - "How much work was the budget for her?"
    cues: "budget redid redo rewrite rework edit changed numbers figures spreadsheet name credit authorship ownership claim attribution permission overstep gain benefit probation"
  - name: "her notes of what I agree to"
    seems: worrying
    turns_on: habit
    told:
      - "{target} writes down every date I agree to, with the time that I said it."
      - "Whenever I commit to a deadline, {target} makes a dated note of it in her notebook."
    reassuring: "She has produced her notebook for our manager three times, always when I was down as late and wasn't. The time I really was late, she couldn't find the page."
    worrying: "She has produced her notebook for our manager three times, always when I was a day late. The time I was down as late and wasn't, she couldn't find the page."
    empty: "Her notebook goes to every meeting with her and has other people's dates in it too. I haven't seen her look anything up in it yet."
    assumed:
      reassuring: "She's making sure that nothing catches me out."
      worrying: "She's building a file on me."
    asks:
      - "What does she usually do with those notes?"
      - "Has she ever used the notebook for or against you?"
      - "Does she keep track of everyone's deadlines like that?"
    cues: "notes notebook records documenting log track trail paper evidence file writes dates commitments late against defend backed protect accused selective"
  - name: "her reminders about my weekly report"
    seems: reassuring
    turns_on: habit
    told:
      - "{target} has taken to sending me friendly reminders about my weekly report."
      - "I get a cheerful little nudge from {target} about the weekly report I have to file."
    reassuring: "She sends nobody else report reminders, and mine come a day before the cutoff, to me alone. When a report is missed, it's the second person on the project who presents it."
    worrying: "Everyone else gets her report reminders a day before the cutoff, to them alone. Mine come ten minutes after the cutoff, with our manager copied in."
    empty: "Her report reminders come from a calendar alert that she set up in her first week, and the whole team gets the same one."
    assumed:
      reassuring: "She's looking out for me."
      worrying: "She's treating me as someone who has to be chased."
    asks:
      - "Does she remind other people in the same way?"
      - "How do her reminders usually arrive?"
      - "Is it only you that she nudges about the report?"
    cues: "reminders remind nudge chase report weekly deadline cutoff cc copy copied emails others everyone colleagues teammates treat differently single same"
  - name: "her meeting with our manager"
    seems: worrying
    turns_on: timing
    told:
      - "{target} asked our manager for a meeting about my project, and I wasn't invited."
      - "I found out that {target} had booked half an hour alone with our manager to discuss the project."
    reassuring: "She booked the meeting with our manager an hour after he floated making her lead on the next phase. Straight after it, he gave the next phase to me."
    worrying: "She booked the meeting with our manager an hour after he floated keeping me as lead on the next phase. Straight after it, he asked for a list of my overdue tasks."
    empty: "She booked the meeting with our manager at about the six-week mark, in an ordinary week, and nothing that I know of changed after it."
    assumed:
      reassuring: "She went in there to put in a word for me."
      worrying: "She went in there to run me down."
    asks:
      - "What had happened just before she booked that meeting?"
      - "Did anything change after she saw your manager?"
      - "When did she ask to see the boss alone?"
    cues: "meeting boss manager supervisor alone behind back invited excluded escalate lead role promotion ambition position job responsibilities reassigned opportunity compete phase"
  - name: "her warning about the changed brief"
    seems: reassuring
    turns_on: timing
    told:
      - "{target} tipped me off that the client had changed the brief for our workshop."
      - "It was {target} who warned me, ahead of our workshop, that the client now wanted something different."
    reassuring: "The email changing the workshop brief had gone to her alone, nine days ahead. She rang me within five minutes, before she had touched her own half, with our manager due to watch us both."
    worrying: "The email changing the workshop brief had gone to her alone, nine days ahead. She told me with five minutes to go, her own half already redone, with our manager due to watch us both."
    empty: "The email changing the workshop brief had gone to the whole team that morning, with a week to go, and I'd have got to it by lunchtime."
    assumed:
      reassuring: "She didn't want me walking in unprepared."
      worrying: "She likes showing that she hears things before I do."
    asks:
      - "How long had she known about the change?"
      - "When did she warn you about the new brief?"
      - "Did her tip-off leave you time to do anything about it?"
    cues: "warning warned tip heads information share withhold informed loop updates brief changes requirements scope workshop forward notice delay blindsided unprepared"
gestures:
  - seems: reassuring
    told: ["{target} always says good morning and asks about my weekend.", "Every Monday {target} asks how my weekend went."]
    cues: "friendly greets personal chat"
  - seems: reassuring
    told: ["{target} brought me a coffee when she was getting her own.", "On her way back from the kitchen, {target} put a coffee on my desk."]
    cues: "coffee favours kindness"
  - seems: reassuring
    told: ["{target} told me she's glad we were put on the same project.", "{target} said she feels lucky to be working with me."]
    cues: "glad feels likes"
  - seems: reassuring
    told: ["{target} nods along whenever I'm speaking in team meetings.", "When I talk in meetings, I can see {target} nodding."]
    cues: "nods meetings supportive agree"
  - seems: reassuring
    told: ["{target} texted to say get well soon when I had a cold.", "When I had a cold, I got a sweet message from {target}."]
    cues: "sick ill caring"
  - seems: reassuring
    told: ["{target} saved me a seat at the team lunch.", "At the team lunch {target} waved me over to sit by her."]
    cues: "lunch social include"
  - seems: worrying
    told: ["{target} looked at her phone while I was giving my update.", "During my update {target} was reading something on her phone."]
    cues: "phone attention listening distracted"
  - seems: worrying
    told: ["{target} talked over me twice in a planning session.", "In one planning session {target} cut in before I'd finished, twice."]
    cues: "interrupt contradict meetings"
  - seems: worrying
    told: ["{target} answered a long message of mine with just the word noted.", "I wrote {target} three paragraphs and got one word back."]
    cues: "curt tone replies messages"
  - seems: worrying
    told: ["{target} raised an eyebrow when I came in ten minutes late.", "I arrived a bit late one morning and {target} glanced at the clock."]
    cues: "judgmental eyebrow disapproving lateness"
  - seems: worrying
    told: ["{target} remarked that her last firm ran projects more tightly.", "{target} mentioned that things were better organised where she used to work."]
    cues: "previous firm experience compares"
  - seems: worrying
    told: ["{target} stopped chatting to a teammate when I came into the kitchen.", "I walked into the kitchen and {target} broke off her conversation."]
    cues: "gossip whispering secretive"
  - seems: null
    told: ["{target} cycles to work and keeps her helmet under the desk.", "Most days {target} comes in to the office by bike."]
    cues: "commute bike"
  - seems: null
    told: ["{target} has moved to the empty desk by the window.", "Last week {target} swapped her desk for one by the window."]
    cues: "desk sits"
background:
  history: "I'd never met her before she joined, and we've had no falling-out."
  character: "She's quick, organised and a bit hard to read, with everybody."
  talked: "I haven't put it to her. I wouldn't know how to start without sounding paranoid."
  others: "Nobody on the team has said anything about her to me, one way or the other."
  lately: "I don't know much about her life outside work. She's still on probation, like any new hire."
  self: "I've been stretched thin this quarter, and I do care a lot about keeping this account."
