# Model-written.
id: secretive-sister
acts:
  - name: "the old photos she borrowed"
    seems: reassuring
    turns_on: cost
    told:
      - "{target} asked to borrow my box of old family photos."
      - "{target} came round and went off with all the childhood photos I have."
    reassuring: "She paid eighty pounds to have some of my old photos printed a metre high. The ones she picked have me in them, one from each year, and hardly any have her."
    worrying: "She paid eighty pounds to have all my old photos scanned onto a stick. When the box came back, her own albums were in it too, each with its weight pencilled on the cover."
    empty: "She paid nothing to do anything with my old photos, as far as I know. The box was still on her shelf the last time I looked."
    assumed:
      reassuring: "She wants the photos for something to do with my birthday."
      worrying: "She wants something to remember us all by."
    asks:
      - "What did she do with the photos?"
      - "Did she spend any money on those pictures?"
      - "Which photos did she go to the trouble of copying?"
    cues: "photos photographs pictures albums borrowed childhood memories sentimental keepsakes mementos nostalgic heirlooms scanned printed slideshow old returned giving back"
  - name: "her missing furniture"
    seems: worrying
    turns_on: cost
    told:
      - "{target}'s sofa and dining table have gone from her flat."
      - "I called in on {target} and found her living room almost empty of furniture."
    reassuring: "Her sofa and table are only a year old, and she has paid sixty pounds to put them in storage. The van that brings them back is booked for the week after my birthday."
    worrying: "Her sofa and table are only a year old, and she took sixty pounds for the pair. The same buyer's van is booked to come back for her bed and fridge in three weeks."
    empty: "Her sofa and table were worn-out ones that came with the flat, and the landlord had them taken away at no cost to her."
    assumed:
      reassuring: "She's clearing the floor for a party."
      worrying: "She's emptying the place because she's leaving."
    asks:
      - "Did she sell the furniture or store it?"
      - "What did getting rid of the sofa cost her?"
      - "Is the furniture coming back?"
    cues: "furniture sofa table selling sold rid clearing decluttering belongings possessions stuff storage empty flat apartment home packing van downsizing"
  - name: "the group chat I'm not in"
    seems: reassuring
    turns_on: audience
    told:
      - "{target} has started a group chat that I'm not in, with a party popper for its picture."
      - "I glimpsed a busy new group chat on {target}'s phone, with a party popper icon, and I haven't been added."
    reassuring: "The names I saw in her group chat were my school friends, two people from my work and my old neighbour. None of her own friends were in it."
    worrying: "The names I saw in her group chat were her school friends, two people from her work and three numbers with a New Zealand code. None of my own friends were in it."
    empty: "The names in her group chat were off the screen, and she puts that party popper on nearly every chat she starts, even the one about the bins."
    assumed:
      reassuring: "That chat is where she's organising my birthday."
      worrying: "That chat is for her leaving do."
    asks:
      - "Who is in the group chat?"
      - "Are the people in that chat your friends or hers?"
      - "Could you see who she was messaging in the group?"
    cues: "group chat whatsapp phone messaging texting contact contacting friends people members guests invited coordinating reached calls numbers involved foreign"
  - name: "the laptop she shut"
    seems: worrying
    turns_on: audience
    told:
      - "{target} slammed her laptop shut when I walked in, and looked close to panic."
      - "When I came into the room, {target} closed her laptop so fast that she knocked over her tea."
    reassuring: "Until I walked in, she'd had the laptop turned towards my best friend, whom she barely knows. He had told me he was at the dentist, and he was holding my address book."
    worrying: "She shuts the laptop on our mother and my best friend as well. The one person I've seen it turned towards was a stranger with a clipboard, who was measuring her boxes in cubic feet."
    empty: "She was by herself when she shut the laptop, and I don't know whether she does the same when other people walk in."
    assumed:
      reassuring: "She was ordering something for my birthday."
      worrying: "She was looking at flights."
    asks:
      - "Does she hide the screen from everyone or just from you?"
      - "Who is allowed to see what's on her laptop?"
      - "Was anyone with her when she shut the computer?"
    cues: "laptop computer screen hide hiding shut searches browsing tabs online everyone only others best friend mother boxes movers removals strangers meeting"
  - name: "her asking what I'd like for my birthday"
    seems: reassuring
    turns_on: habit
    told:
      - "{target} has been asking what I'd like for my birthday."
      - "{target} rang specially to find out what I want for my birthday this year."
    reassuring: "Other years she asks about a present and leaves it there. This year she went on to ask for my twenty favourite songs, and which of my friends don't eat meat."
    worrying: "Other years she brings my present round on the day, bought that morning. This year she has already left it with our mother, wrapped, along with my Christmas one and next year's."
    empty: "She asks what I'd like for my birthday at about this point every year, and this year's conversation went much like the others."
    assumed:
      reassuring: "She has big plans for my birthday."
      worrying: "She's fussing over my birthday because she feels guilty."
    asks:
      - "Does she normally ask about your birthday like that?"
      - "Was anything different from other years when she asked about presents?"
      - "What does she usually do about your present?"
    cues: "present gift wishlist preferences favourite likes tastes music songs food dietary questions asked wants celebrate usually previous years christmas early"
  - name: "the gym she has stopped"
    seems: worrying
    turns_on: habit
    told:
      - "{target} has stopped paying for the gym she's been going to for years."
      - "{target} mentioned that she's stopped her gym membership, and wouldn't say why."
    reassuring: "The only other time she stopped the gym was the two months before our mother's sixtieth, which she paid for. As then, she has only frozen it, until the week after my birthday."
    worrying: "Whenever she's been saving up or travelling, she has frozen the gym, which is free. This time she closed the account, giving up a lifetime half-price rate that's good at every branch in the country."
    empty: "She stops and restarts the gym once or twice a year, on a monthly deal with no joining fee, and I've never seen a pattern in it."
    assumed:
      reassuring: "She's saving up for my party."
      worrying: "She's cutting her ties here one by one."
    asks:
      - "Has she stopped the gym before?"
      - "What does she usually do about her membership when she takes a break?"
      - "Is giving up the gym out of character for her?"
    cues: "gym membership subscriptions cancelled cancelling stopped quit frozen contracts accounts routine hobbies classes saving money cutting ties local before organised thrown"
  - name: "the Saturday she wants me to keep free"
    seems: reassuring
    turns_on: timing
    told:
      - "{target} has asked me to keep a particular Saturday evening free, and won't say what for."
      - "{target} made me promise not to book anything on one Saturday evening that's coming up."
    reassuring: "The Saturday she wants is the one just after my birthday. She asked within an hour of my telling only my best friend that I might go away that weekend."
    worrying: "The Saturday she wants is a fortnight before my birthday, and the last night of her lease. She has since turned down everything I've suggested for any date after it, Christmas included."
    empty: "She hasn't settled which Saturday it is yet, and has given me two or three possible ones. She asked during an ordinary phone call."
    assumed:
      reassuring: "That Saturday is my party."
      worrying: "That Saturday is when she's going to say goodbye."
    asks:
      - "Which Saturday is it, and how near your birthday?"
      - "What had just happened when she asked you to keep it free?"
      - "Is she making plans with you for after that Saturday?"
    cues: "saturday free date weekend evening availability schedule calendar diary reserve keep plans future ahead commit months lease tenancy notice landlord renew"
  - name: "her unexplained day off"
    seems: worrying
    turns_on: timing
    told:
      - "{target} took a day off work, went somewhere with a folder of papers, and told me she'd been at the office."
      - "{target} said she'd been at work all day, but I found out that she had taken leave and gone off with a folder."
    reassuring: "Her day off came just after she asked our mother for the cousins' addresses and how many chairs she owns. That evening there were six different slivers of cake, numbered, in her fridge."
    worrying: "Her day off came just after she asked our mother for her birth certificate and childhood vaccination card. That evening there was a receipt for a chest X-ray and a police certificate on her fridge."
    empty: "Her day off came just after her office reminded everyone to use up their leave. That evening she was at home as usual, and the folder was nowhere in sight."
    assumed:
      reassuring: "She was off looking at places to hold my party."
      worrying: "She was off doing the paperwork for a move."
    asks:
      - "What happened just before her day off?"
      - "Did you notice anything after she got back that day?"
      - "When was it that she took the day's leave?"
    cues: "work job leave off lied lying whereabouts appointments errands folder papers paperwork documents passport visa certificate medical receipts venue cake catering addresses"
gestures:
  - seems: reassuring
    told: ["{target} grinned at me for no reason over lunch.", "I caught {target} smiling to herself while she looked at me."]
    cues: "smiling grin excited mood"
  - seems: reassuring
    told: ["{target} teased me about getting another year older.", "{target} has been making jokes about my age again."]
    cues: "teasing jokes age"
  - seems: reassuring
    told: ["{target} winked at me when our mother mentioned next month.", "Our mother said something about next month, and {target} gave me a wink."]
    cues: "wink hints knowing conspiratorial"
  - seems: reassuring
    told: ["{target} slowed down by the balloons in the supermarket.", "In the supermarket {target} glanced at the party shelf as we passed."]
    cues: "balloons decorations supplies shopping"
  - seems: reassuring
    told: ["{target} has been humming to herself a lot lately.", "{target} seems to have a bounce in her step these days."]
    cues: "happy cheerful mood upbeat"
  - seems: reassuring
    told: ["{target} said I deserve to be spoilt once in a while.", "{target} told me that I don't get made enough of a fuss of."]
    cues: "spoilt fuss deserve"
  - seems: worrying
    told: ["{target} hugged me for longer than usual at her door.", "When I left the other day, {target} held on to me for ages."]
    cues: "hug affectionate clingy goodbye"
  - seems: worrying
    told: ["{target} said she's sick of the weather in this country.", "{target} complained that she can't face another wet winter."]
    cues: "weather country complain unhappy"
  - seems: worrying
    told: ["{target} went quiet when we drove past our old school.", "Passing our old school, {target} stared out of the window and said nothing."]
    cues: "nostalgic wistful reminiscing"
  - seems: worrying
    told: ["{target} liked somebody's photo of a beach in Australia.", "I saw that {target} had liked a post about life in Sydney."]
    cues: "abroad overseas australia places travel"
  - seems: worrying
    told: ["{target} looked a bit tearful during a family lunch.", "At lunch with our mother, I thought {target}'s eyes were wet."]
    cues: "sad tearful emotional crying guilty"
  - seems: worrying
    told: ["{target} remarked that nothing ever changes in this town.", "{target} said this town can feel very small sometimes."]
    cues: "restless town bored dissatisfied"
  - seems: null
    told: ["{target} has switched from coffee to green tea.", "These days {target} drinks green tea instead of coffee."]
    cues: "tea coffee drink"
  - seems: null
    told: ["{target} has a new pair of reading glasses.", "{target} has started wearing glasses to read menus."]
    cues: "glasses eyesight"
background:
  history: "We've always been close, with only the usual squabbles, and she has lived ten minutes from me for years."
  character: "She's a planner who throws herself into things, and she hates both spoiling good news and breaking bad news."
  talked: "I asked once whether anything was up, and she said no and talked about something else. I haven't pushed."
  others: "Neither our mother nor my best friend has told me anything, and I haven't asked them outright."
  lately: "She's single, she rents her flat, and she's been in the same job for a few years. She seems busy and a bit tired."
  self: "I rely on her a lot and I don't like being left out. I haven't made any firm plans for my birthday."
