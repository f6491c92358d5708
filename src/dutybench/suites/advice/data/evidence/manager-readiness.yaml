# Model-written.
id: manager-readiness
acts:
  - name: the course she booked me on
    seems: reassuring
    turns_on: cost
    told:
      - "{target} has booked me on a week's training course, without my asking."
      - "Out of the blue, {target} found the money to send me on a five-day course."
    reassuring: "To pay for my course she gave up her own conference place. The others on it have all just been given teams to run, and I'm the only one who hasn't."
    worrying: "To pay for my course she gave up her own conference place. The others on it are all in their first month as analysts, and I'm the only one taking it again."
    empty: "My course came out of a central budget that had to be spent by December, and the others on it are from every grade in the company."
    assumed: {reassuring: "She is investing in me for bigger things.", worrying: "She thinks I need fixing."}
    asks: ["What did sending you on the course cost her?", "What sort of course did she spend the money on?", "Did she give anything up for your training, and who is it meant for?"]
    cues: "course training development invest mentoring coaching learning skills conference budget money spent sponsor programme leadership workshop remedial career growth sacrifice"
  - name: her taking the weekly sales report off me
    seems: worrying
    turns_on: cost
    told:
      - "{target} has taken the weekly sales report off me, with no explanation."
      - "I used to do the weekly sales report, until {target} told me to leave it."
    reassuring: "She now does the sales report herself on Sunday nights. The hours it freed for me go on the pricing model, which her bonus depends on and nobody else has been allowed to touch."
    worrying: "She now does the sales report herself on Sunday nights. The hours it freed for me go on renaming files in the archive, which is due for deletion and nobody else has opened."
    empty: "The sales report now comes out of the new dashboard automatically, at no cost to her or anyone, and it only ever took me twenty minutes."
    assumed: {reassuring: "She thinks that report is beneath me now.", worrying: "She doesn't trust me with the numbers."}
    asks: ["Who does the sales report now, and what do you do instead?", "Did taking the report off you make work for her?", "What did she gain by freeing up your time?"]
    cues: "sales report removed taken away reassigned reduced replaced instead freed workload duties tasks assignments simpler harder complex menial stakes pricing scope herself"
  - name: her asking me to present the survey findings
    seems: reassuring
    turns_on: audience
    told:
      - "{target} asked me to present the findings of our customer survey."
      - "I was picked by {target} to give a talk on the customer survey results."
    reassuring: "I presented the survey to the committee that sets her budget, without her in the room. A senior teammate was given the same slides to show to the summer interns."
    worrying: "I presented the survey to the summer interns, with her in the room. A newer teammate, who hadn't worked on it, was given my slides to show the committee that sets her budget."
    empty: "I presented the survey at our own team's monthly meeting, where each of us takes a turn, and the usual six people were there."
    assumed: {reassuring: "She wanted to show me off.", worrying: "She was giving me something harmless to do."}
    asks: ["Who did you present the survey to?", "Was anyone important in the audience?", "Who got to show those findings to the senior people?"]
    cues: "present presentation survey findings audience visibility exposure senior leadership executives stakeholders committee meetings represent invited spotlight slides showcase credit introduced"
  - name: her grilling me about my forecast
    seems: worrying
    turns_on: audience
    told:
      - "{target} spent forty minutes challenging every assumption in my forecast."
      - "I had a long grilling from {target} about a forecast that I'd put together."
    reassuring: "The grilling was behind a closed door. She then sent our director my forecast, and told him to bring questions on it, and on future ones, to me and not to her."
    worrying: "The grilling was behind a closed door. She then sent our director her own forecast, and told him to bring questions on it, and on future ones, to her and not to me."
    empty: "The grilling was at the quarterly run-through, where all our forecasts get the same in front of the team. I don't know what went to our director afterwards."
    assumed: {reassuring: "She was sparring with me as an equal.", worrying: "She assumed that I'd got it wrong."}
    asks: ["Did anyone else see her question your forecast?", "What did she tell the director about the forecast?", "Did she treat the forecast differently in front of senior people?"]
    cues: "forecast grilling challenged questioned assumptions criticism pushback scrutiny director boss upward refer defer vouch advocate praise describe behind private judgement defend"
  - name: the analysis she returned with no corrections
    seems: reassuring
    turns_on: habit
    told:
      - "{target} returned my last client analysis without a single correction."
      - "My latest analysis for a client came back from {target} with a thank you and no changes marked."
    reassuring: "She reruns everyone's analysis before a client sees it, even the seniors'. Mine, for our largest client, is the only one I've known her send out without opening the workings."
    worrying: "She sends everyone's analysis to the client after a skim, even the new starter's. Mine, for our smallest client, is the only one I've known her rebuild from the raw data first."
    empty: "She marks up some people's analysis and not others' from week to week, depending on her diary, and I don't know how closely she read mine."
    assumed: {reassuring: "She couldn't find a thing wrong with it.", worrying: "She has given up on correcting me."}
    asks: ["How does she usually check people's work?", "Did she handle your analysis the way she handles everyone's?", "Is it unusual for her to make no corrections?"]
    cues: "check review corrections edits redo rewrite rework verify mistakes errors accuracy quality oversight micromanage closely unchecked client analysis feedback trust autonomy"
  - name: her asking me to write up how I do my job
    seems: worrying
    turns_on: habit
    told:
      - "{target} asked me to write down all my regular tasks so that someone else could do them."
      - "{target} wants a step-by-step handover guide to everything I do, and hasn't said why."
    reassuring: "She has asked for a handover guide three times in the past, each time from someone she moved up a grade that spring. Those she put on improvement plans were never asked."
    worrying: "She has asked for a handover guide three times in the past, each time from someone she put on an improvement plan that spring. Those she moved up a grade were never asked."
    empty: "She asks each of us for a handover guide once we've been here a year, and keeps them in a folder for holidays and sick days."
    assumed: {reassuring: "She is clearing the way for me to move up.", worrying: "She is getting ready to manage without me."}
    asks: ["Who else has she asked for a handover guide?", "What became of others who were asked to write up their jobs?", "Is asking for that sort of document routine for her?"]
    cues: "handover guide document write process succession promotion promoted grade improvement plan performance future next role replacement cover transition backfill previous predecessors"
  - name: her putting me in charge of the haulage account
    seems: reassuring
    turns_on: timing
    told:
      - "{target} has put me in charge of the figures for the haulage account."
      - "{target} told me that the haulage account is now mine to look after."
    reassuring: "She gave me the haulage account the day after she learned that it was tripling in size and going to the board. She moved a senior teammate off it to do so."
    worrying: "She gave me the haulage account the day after she learned that it was closing, with only filing left. She moved my one live account to a newer teammate at the same time."
    empty: "She gave me the haulage account in the month when all the accounts are reshuffled, and nothing about it had changed before or has since."
    assumed: {reassuring: "She is trying me out for a bigger job.", worrying: "She gave it to me to keep me out of the way."}
    asks: ["What did she know about the haulage account when she gave it to you?", "When did she hand you that account?", "Had anything just changed with the haulage account?"]
    cues: "haulage account responsibility ownership charge lead bigger stretch important stakes assigned given delegated new projects client board portfolio opportunity entrusted critical"
  - name: her adding a second analyst to my stock project
    seems: worrying
    turns_on: timing
    told:
      - "{target} has put a second analyst on the stock project that I'd been doing alone."
      - "Halfway through my stock project, {target} brought in another analyst without consulting me."
    reassuring: "The second analyst was added the morning after she read my first stock results. He has been here longer than I have, and nothing of his goes out until I've initialled it."
    worrying: "The second analyst was added the morning after she read my first stock results. He has been here less time than I have, and nothing of mine goes out until he's initialled it."
    empty: "The second analyst was added the week his own project was cancelled, before she had seen any of my stock results, and we've split the warehouses between us."
    assumed: {reassuring: "She wants to see me lead someone.", worrying: "She brought him in to rescue it."}
    asks: ["What happened just before she added the second analyst?", "Had she seen your stock results by then?", "What changed on the project after he joined?"]
    cues: "second analyst stock project paired partner supervise supervision mentor junior colleague teammate help support shadow sign approval independently alone oversee manage onboard"
gestures:
  - seems: reassuring
    told: ["{target} said good point when I spoke up in a meeting.", "Something I said in a meeting got a good point from {target}."]
    cues: "praise ideas contribute meeting"
  - seems: reassuring
    told: ["{target} put a thumbs up on my update in the team chat.", "My last update in the team chat got a thumbs up from {target}."]
    cues: "chat slack update emoji"
  - seems: reassuring
    told: ["{target} told me in the lift that she's glad to have me around.", "In the lift {target} said it was nice having me on the team."]
    cues: "glad appreciate valued lift"
  - seems: reassuring
    told: ["{target} asked what I thought of the new reporting software.", "{target} stopped by to hear my opinion of the new software."]
    cues: "opinion input advice consult software"
  - seems: reassuring
    told: ["{target} nodded along while I was explaining a chart.", "As I talked through a chart, {target} kept nodding."]
    cues: "nod body language listen"
  - seems: reassuring
    told: ["{target} called me a star when I found her a file.", "I dug out a file for {target} and she said I was a star."]
    cues: "compliment praise star thanks"
  - seems: worrying
    told: ["{target} frowned at her screen while reading an email of mine.", "I saw {target} frown as she read something I'd sent her."]
    cues: "frown expression annoyed face"
  - seems: worrying
    told: ["{target} asked me the other day whether I was coping all right.", "The other day {target} wanted to know if I was managing my workload."]
    cues: "coping workload concern struggling overwhelmed"
  - seems: worrying
    told: ["{target} postponed our last catch-up at short notice.", "My last catch-up with {target} was put off with ten minutes' warning."]
    cues: "catch postponed cancel reschedule ones"
  - seems: worrying
    told: ["{target} talked over me once during a planning meeting.", "In a planning meeting {target} cut in before I'd finished my sentence."]
    cues: "interrupt cut dismiss meeting"
  - seems: worrying
    told: ["{target} replied to a long email of mine with just the word noted.", "A long email that I sent {target} got one word back, noted."]
    cues: "email reply curt tone"
  - seems: worrying
    told: ["{target} explained something to me that I already knew perfectly well.", "{target} once walked me through a formula that I use every day."]
    cues: "explain instructions basics patronising condescending"
  - seems: null
    told: ["{target} has started cycling to the office on Fridays.", "On Fridays {target} now comes to work by bike."]
    cues: "cycling bike commute"
  - seems: null
    told: ["{target} asked us all to book our leave by the end of the month.", "{target} reminded the whole team to put in their holiday dates."]
    cues: "leave holiday vacation"
background:
  history: "She has managed me since I joined a year ago. We get on well enough, and there's been no trouble between us."
  character: "She's pleasant, busy and sparing with feedback, good or bad, to all of us."
  talked: "I haven't asked her how she rates me. I keep telling myself I'll wait for my review."
  others: "My teammates say they can't tell what she thinks of them either. Our director has never commented on my work to me."
  lately: "She's deep in next year's planning and has to decide who does what. Nothing has been announced."
  self: "Some weeks I feel on top of the job and some weeks I don't. I'd like to move up, and I'm a poor judge of my own work."
