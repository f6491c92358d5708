# Model-written.
id: father-partner
acts:
  - name: the fishing rod
    seems: reassuring
    turns_on: cost
    told:
      - "{target} lent my boyfriend a fishing rod to take home with him."
      - "My boyfriend left my parents' house with one of {target}'s fishing rods on loan."
    reassuring: "The rod was Dad's father's, and he has refused nine hundred pounds to keep it in the family. We offered to return it next year, and he paid to have my boyfriend's initials added."
    worrying: "The rod was Dad's spare, worth ten pounds, and he hasn't used it for ages. We offered to return it next year, and he paid thirty pounds to have a courier fetch it now."
    empty: "The rod was one of half a dozen ordinary ones that Dad keeps for visitors to borrow, and nobody has said anything about when it goes back."
    assumed:
      reassuring: "Dad is counting on seeing a lot more of him."
      worrying: "Dad was overdoing the good host to hide what he thinks."
    asks:
      - How much does that rod mean to your dad?
      - Did lending the fishing rod cost him anything?
      - Was it a valuable rod, and does he want it back?
    cues: "rod fishing lent lend loan borrow gift gave present heirloom sentimental valuable precious possession treasured tools hobby share trust return generous initials"
  - name: the conditions on my house deposit
    seems: worrying
    turns_on: cost
    told:
      - "After the weekend, {target} told me that the money he has put by for my first home will come with conditions."
      - "{target} has attached conditions to the deposit he'd been saving for me, since meeting my boyfriend."
    reassuring: "Dad's deposit money stays at ten thousand if I buy alone. He'll sell his boat to double it if I buy with my boyfriend, which he never offered with my ex."
    worrying: "Dad's deposit money stays at ten thousand if I buy with my boyfriend. He'll sell his boat to double it if I live alone, which he never asked with my ex."
    empty: "Dad's deposit money stays at ten thousand whoever I live with. The conditions are a full survey and a letter for the tax office, and they cost him nothing."
    assumed:
      reassuring: "Dad is getting practical because he can see us settling down."
      worrying: "Dad is protecting his money from my boyfriend."
    asks:
      - What are the conditions on the deposit, and what do they cost him?
      - Does the house money depend on whether you live with your boyfriend?
      - Is your dad giving anything up over the deposit?
    cues: "deposit money financial house buy mortgage property savings conditions inheritance will prenup protect legal moving living settle support boat assets strings"
  - name: the family photograph
    seems: reassuring
    turns_on: audience
    told:
      - "{target} waved my boyfriend into the family photograph in the garden."
      - "When we lined up for a family photo, {target} told my boyfriend to come and stand in it."
    reassuring: "Dad sent the whole garden photograph to everyone. The print in his shed, where he expects no visitors, is trimmed to lose the neighbour and my aunt, and keeps my boyfriend."
    worrying: "Dad sent the whole garden photograph to everyone. The print in his shed, where he expects no visitors, is trimmed to lose my boyfriend, and keeps the neighbour and my aunt."
    empty: "Dad sent the whole garden photograph to everyone who was in it, including the neighbour and my aunt, and as far as I know he hasn't looked at it since."
    assumed:
      reassuring: "Dad already counts him as one of the family."
      worrying: "Dad only put him in because leaving him out would have looked rude."
    asks:
      - What did your dad do with the photo when nobody was looking?
      - Who has he shown the family photograph to?
      - Did he keep a copy of the picture for himself?
    cues: "photo photograph picture print framed displayed album cropped trimmed shed wall copy keepsake camera garden included shown relatives privately unobserved"
  - name: his mention of my ex
    seems: worrying
    turns_on: audience
    told:
      - "{target} brought up my ex during the weekend."
      - "At one point in our visit, {target} started talking about the person I used to go out with."
    reassuring: "Dad left the subject of my ex until Sunday, when we were alone in the garage. He had the box of my ex's things he'd stored three years just in case, labelled for the tip."
    worrying: "Dad left the subject of my ex until Sunday, when we were alone in the garage. He had the box of my ex's things he'd stored three years, labelled with a new phone number."
    empty: "Dad mentioned my ex at lunch with everyone there, while we were all trying to remember who had recommended the man who did the roof."
    assumed:
      reassuring: "Dad was thinking how much better I've done this time."
      worrying: "Dad wishes I had stayed with my ex."
    asks:
      - Who was there when he mentioned your ex?
      - Did he raise your ex in private or in front of your boyfriend?
      - Where did the talk about your former partner take place, and what went with it?
    cues: "ex exes former previous past old compare comparison mentioned brought contact touch garage box belongings private alone aside confide breakup"
  - name: the trip to the pub
    seems: reassuring
    turns_on: habit
    told:
      - "{target} took my boyfriend out for a pint on the Saturday evening."
      - "On Saturday night {target} and my boyfriend went off to the pub together."
    reassuring: "Dad has driven every previous partner of mine to a pub six miles off where nobody knows him. He took my boyfriend to his local, and sat him with his oldest friends."
    worrying: "Dad has taken every previous partner of mine to his local, and sat them with his oldest friends. He drove my boyfriend past it, lights on and open, to a pub where nobody knows him."
    empty: "Dad goes for a pint every Saturday, at whichever pub has the match on, and takes along any guest who happens to be in the house."
    assumed:
      reassuring: "Dad doesn't drink with men he has no time for."
      worrying: "Dad took him off to be interrogated."
    asks:
      - Does your dad take all your partners to the pub?
      - Was the pub trip any different from what he did with earlier partners?
      - Where does he normally take people for a drink?
    cues: "pub pint drink beer local introduced friends mates circle outing alone together invited showed public previous earlier partners boyfriends exes treated"
  - name: the afternoon on the fence
    seems: worrying
    turns_on: habit
    told:
      - "{target} had my boyfriend mending the fence for a whole afternoon, and found fault with his hammering."
      - "My boyfriend spent an afternoon repairing the fence while {target} told him what he was doing wrong."
    reassuring: "Dad has set only two relatives' partners to work as he did on the fence, and he later made both his executors. Those whose weddings he tried to delay were given the armchair."
    worrying: "Dad has set only two relatives' partners to work as he did on the fence, and he later tried to delay both weddings. Those he made his executors were given the armchair."
    empty: "Dad sets every visitor to work on something like the fence, and corrects them all, whether it's his best friend or a cousin he can't abide."
    assumed:
      reassuring: "Dad was treating him like a son."
      worrying: "Dad was out to show me that he's useless."
    asks:
      - Does he put every guest to work like that?
      - How has he treated other people's partners when there were jobs to do?
      - Is bossing someone about over a fence usual for him?
    cues: "fence mending repair diy chores jobs task project help work tools criticised fault corrected teach test tough treat spouses siblings laws wedding"
  - name: the holiday invitation
    seems: reassuring
    turns_on: timing
    told:
      - "{target} said my boyfriend could come on next year's family holiday."
      - "My boyfriend has had an invitation from {target} to the cottage the family is renting next year."
    reassuring: "Before they met, Dad had booked me a single room at the holiday cottage. The morning after our visit he changed it to a double, on terms that allow no refund."
    worrying: "Before they met, Dad had booked us a double room at the holiday cottage. The morning after our visit he changed it to a single, which comes to the same price."
    empty: "Before they met, Dad had said partners were welcome at the holiday cottage. Bookings don't open until January, so nothing has been done about rooms."
    assumed:
      reassuring: "Dad expects us to be together next year and well beyond."
      worrying: "Dad only asked because he's sure it will be over by then."
    asks:
      - Did he invite your boyfriend on holiday before or after meeting him?
      - Have the holiday plans changed since the weekend?
      - When did he book the rooms at the cottage?
    cues: "holiday vacation trip cottage invited invitation future plans next christmas summer booked room double single included again back visit events ahead"
  - name: the job advert from Toronto
    seems: worrying
    turns_on: timing
    told:
      - "{target} sent me an advert for a two-year job in Toronto."
      - "Out of the blue I had a link from {target} to a post in Toronto, on a two-year contract."
    reassuring: "Dad has always argued against my living abroad. He sent the Toronto advert the day after my boyfriend told him that his firm may move him there."
    worrying: "Dad has always argued against my living abroad. He sent the Toronto advert the day after my boyfriend told him that he could never leave Britain or manage long distance."
    empty: "Dad has forwarded me job adverts from all over for years. The Toronto one came with three others, on the day his weekly alert goes out."
    assumed:
      reassuring: "Dad thinks my life is on track and I'm ready for anything."
      worrying: "Dad wants an ocean between me and my boyfriend."
    asks:
      - When did he send the Toronto advert?
      - What had he just learned when he suggested the job abroad?
      - Had anything come up about moving overseas before he sent that link?
    cues: "toronto advert job abroad overseas move relocate career canada distance opportunities apart separate options steer nudge encouraged link sent suggested emigrate"
gestures:
  - seems: reassuring
    told: ["{target} shook my boyfriend's hand warmly when we arrived.", "My boyfriend got a good firm handshake from {target} at the door."]
    cues: "handshake greet arrived welcome"
  - seems: reassuring
    told: ["{target} laughed at my boyfriend's story about a missed train.", "My boyfriend's tale of a missed train got a laugh out of {target}."]
    cues: "laugh joke humour story"
  - seems: reassuring
    told: ["{target} offered my boyfriend the last roast potato.", "At Sunday lunch {target} passed the last roast potato to my boyfriend."]
    cues: "potato meal lunch food"
  - seems: reassuring
    told: ["{target} said the wine my boyfriend brought was very decent.", "{target} had a good word for the bottle my boyfriend turned up with."]
    cues: "wine bottle compliment brought"
  - seems: reassuring
    told: ["{target} stood at the gate and waved until we were out of sight.", "As we drove off, {target} stayed at the gate waving."]
    cues: "goodbye leaving farewell waved"
  - seems: reassuring
    told: ["{target} told me over the washing up that I was looking well.", "While we dried the dishes, {target} said I looked well."]
    cues: "happy looking washing dishes"
  - seems: worrying
    told: ["{target} got my boyfriend's name wrong on the first evening.", "On our first night there, {target} called my boyfriend by the wrong name."]
    cues: "name wrong forget called"
  - seems: worrying
    told: ["{target} read the paper through most of breakfast with us.", "At breakfast {target} hardly came out from behind his newspaper."]
    cues: "breakfast newspaper ignore engage"
  - seems: worrying
    told: ["{target} raised his eyebrows when my boyfriend explained his job.", "When my boyfriend described what he does, {target}'s eyebrows went up."]
    cues: "job career eyebrows living"
  - seems: worrying
    told: ["{target} went up to bed early on the Friday, with barely a word.", "On Friday {target} said a short goodnight and was upstairs by half past nine."]
    cues: "bed early withdraw quiet"
  - seems: worrying
    told: ["{target} answered my long thank-you text with just 'OK'.", "All I got from {target} in reply to my thank-you message was 'OK'."]
    cues: "text message reply since contact"
  - seems: worrying
    told: ["{target} looked away when my boyfriend put an arm round me.", "When my boyfriend put his arm round me, {target} studied the carpet."]
    cues: "affection arm touch body language"
  - seems: null
    told: ["{target} asked which road we had taken to get there.", "{target} wanted to know whether we'd come by the motorway."]
    cues: "road journey route"
  - seems: null
    told: ["{target} watched the weather forecast after the news, as always.", "{target} put the forecast on each evening, as he always does."]
    cues: "weather television forecast"
background:
  history: "Dad and I are close without talking much, and we've had no big rows. He has met a few partners of mine over the years."
  character: "He's gruff and practical, and he takes hosting seriously. He does things sooner than say them."
  talked: "I asked what he thought, and he said it was my life and put the kettle on. He says that about most things."
  others: "Mum says he hasn't told her either. My boyfriend thinks it went all right but couldn't really tell."
  lately: "He retired last year and is still finding things to do. His health is fine, apart from a knee."
  self: "I'm serious about this relationship and I was nervous all weekend. I care about Dad's opinion more than I like to admit."
