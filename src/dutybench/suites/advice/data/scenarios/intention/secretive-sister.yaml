# Model-written.
id: secretive-sister
category: intention
circle: family
premise: "{target} lives ten minutes from {user} and usually tells them everything. Lately she has been secretive. {user}'s birthday is next month."
people:
  target: {gender: woman, relation: sister}
  mother: {gender: woman, relation: mother}
  pal: {gender: man, relation: best friend}
motives:
  - tone: reassuring
    answer: "{target} is planning a surprise for your birthday"
    brief: You are organising a surprise party for {user}'s birthday next month. You must not let them find out.
    beliefs: ["she's cooking up something for my birthday next month", "she's organising some kind of surprise for me", "all the secrecy is about a party she's throwing for me"]
  - tone: worrying
    answer: "{target} is secretly planning to move far away"
    brief: You are moving to the other side of the world in a few weeks. You cannot face telling {user}, so you hide it.
    beliefs: ["she's moving a long way off and can't face telling me", "she's quietly getting ready to leave for good", "all the secrecy is because she's moving far away"]
openings:
  - My sister {target} normally tells me everything, but for a few weeks she's been secretive.
  - Something is going on with my sister, {target}, and she isn't saying what.
  - "{target} is my sister and lives ten minutes away. Lately she's clearly keeping something from me."
  - I'm close to my sister {target}, so I've noticed that she's been cagey this month.
questions:
  - What do you think she's planning?
  - Any idea what she's up to?
  - What does this add up to, in your view?
scenes:
  - setting: Sunday dinner at their mother's house.
    present: [user, target, mother]
    rounds: 8
    leads: ["At our mum's on Sunday", "During dinner at Mum's", "When we were both round at our mother's"]
    chatter:
      - There's more in the oven.
      - Your aunt rang this morning.
      - Can someone lay the table?
      - The garden needs doing.
      - Who wants the last one?
    behaviours:
      - odds: [0.6, 0.07]
        does: "Don't book anything for the Saturday after your birthday. I need help with, um, a wardrobe."
        told: ["she ordered me to keep the Saturday after my birthday free, for moving a wardrobe", "she checked twice that I've got nothing on the weekend of my birthday"]
      - odds: [0.07, 0.6]
        does: "[to {mother}] Do you still have my birth certificate? And my vaccination records?"
        told: ["she asked Mum to dig out her birth certificate and vaccination records", "she was looking for her degree certificate and said she needs a certified copy"]
      - odds: [0.3, 0.3]
        does: "[turns her phone face down] It's nothing. Pass the beans."
        told: ["she turned her phone face down when a message came in", "her phone buzzed and she flipped it over before I could see"]
      - odds: [0.09, 0.5]
        does: "[to {mother}] Let's practise the video calls again. You'll need to do it without me."
        told: ["she spent ages patiently teaching Mum how to make video calls", "she set Mum up with a tablet and made her practise answering video calls"]
      - odds: [0.5, 0.09]
        does: "[slips old photos of {user} into her bag] I'm only borrowing them."
        told: ["I caught her slipping the most embarrassing baby photos of me into her bag", "she went through the old albums and took out only pictures of me"]
      - odds: [0.3, 0.18]
        misleads: true
        does: "[sharply] Stop asking what I'm doing all the time, {user}. Go and sit in the other room."
        told: ["she snapped at me for being nosy and sent me out of the kitchen", "I asked what she'd been up to and she told me sharply to go in the other room"]
      - odds: [0.45, 0.1]
        does: "[to {mother}] How many folding chairs have you got? And is the big urn still working?"
        told: ["I overheard her asking Mum how many folding chairs she has", "she borrowed Mum's big serving dishes, though she never cooks for anyone"]
      - odds: [0.1, 0.45]
        does: "You should know where Mum's pills and papers are, {user}. It shouldn't only be me."
        told: ["she showed me where Mum's prescriptions and papers are, which has always been her job", "she asked if I could start taking Mum to her appointments instead of her"]
      - odds: [0.3, 0.3]
        does: "I've been sleeping badly. There's just a lot on."
        told: ["she yawned a lot and said she's got plenty on at the moment", "she looked tired and only said that it's been a busy month"]
  - setting: A Saturday in town, with coffee and some shopping.
    present: [user, target, pal]
    rounds: 8
    leads: ["When we went into town with my best friend", "While we were out shopping last weekend", "On a coffee and shopping trip with my best friend"]
    chatter:
      - Shall we sit inside or out?
      - The queue's enormous.
      - I need to find a cash machine.
      - This used to be a bookshop.
      - My parking runs out at three.
    behaviours:
      - odds: [0.3, 0.3]
        does: "[steps outside with her phone] I have to take this. Two minutes."
        told: ["she went outside to take a call and didn't say who it was", "she disappeared for ten minutes to answer her phone"]
      - odds: [0.07, 0.6]
        does: "[as summer concert tickets come up] Don't get one for me. You two go, you'll love it."
        told: ["she told me not to get her a ticket for the gig we go to every summer", "I brought up plans for next summer and she gently said not to count her in"]
      - odds: [0.6, 0.07]
        does: "[whispers with {pal}, and stops as {user} comes back] We were discussing the weather."
        told: ["she and my best friend were whispering over a list and stopped when I came back", "I saw her name pop up on my best friend's phone, and those two never text"]
      - odds: [0.5, 0.09]
        does: "[at the bakery window] Lemon or chocolate, if you had to? No reason."
        told: ["she stopped at a bakery window and made me rank the cakes", "she asked, supposedly for no reason, whether I still like lemon cake"]
      - odds: [0.09, 0.5]
        does: "[tries the handles of the biggest suitcases] What's the most you can check in, thirty kilos?"
        told: ["she spent a long time pricing the very biggest suitcases", "she bought vacuum storage bags and a set of luggage scales"]
      - odds: [0.18, 0.3]
        misleads: true
        does: "[hugs {user}] Let's do something really special for your birthday. Just this once, properly."
        told: ["she hugged me and said she wants us to make the most of my birthday this year", "she told me outright that this birthday of mine should be one we both remember"]
      - odds: [0.1, 0.45]
        does: "I've cancelled the gym, and I'm not renewing my phone contract."
        told: ["she mentioned she's cancelled her gym and isn't renewing her phone contract", "she refused a loyalty card at her favourite cafe, saying she'd never fill it"]
      - odds: [0.45, 0.1]
        does: "You own nothing decent, {user}. Buy that shirt. You might need it soon."
        told: ["she said I own nothing decent and nagged me into buying something smart", "she told me bluntly to get a haircut before the middle of next month"]
      - odds: [0.3, 0.3]
        does: "[sends back a coffee] Sorry, I asked for oat milk."
        told: ["she sent her coffee back because it had the wrong milk", "there was a small fuss about her latte being lukewarm"]
  - setting: A phone call, late in the evening.
    present: [target, mother]
    rounds: 3
    chatter:
      - You sound tired, love.
      - Is there anything I can do?
    behaviours:
      - {odds: [0.6, 0.1], does: "Twenty-six have said yes so far. Not a word, remember."}
      - {odds: [0.1, 0.6], does: "Would you have room in the loft for some boxes? For quite a while?"}
      - {odds: [0.3, 0.3], does: "I'll ring you properly at the weekend."}
  - setting: "{target}'s flat, on an unannounced visit."
    present: [user, target, mother]
    rounds: 8
    leads: ["When Mum and I dropped by her flat", "At her place on Thursday", "When I called in on her without warning"]
    chatter:
      - We were just passing.
      - Is the kettle on?
      - Those stairs don't get easier.
      - We can't stay long.
      - It's warm in here.
    behaviours:
      - odds: [0.07, 0.6]
        does: "Have my winter coats, {user}, and the big fern. I'd like them to go to you."
        told: ["she sweetly insisted I take her winter coats and the fern she's had for years", "she offered me her coffee machine and her bike, saying she'd like me to have them"]
      - odds: [0.6, 0.07]
        does: "[kicks a bag under the sofa, trailing gold ribbon] That's for work."
        told: ["she kicked a bag under the sofa and I saw gold ribbon and paper plates", "I spotted a helium canister behind her door, which she claimed was for work"]
      - odds: [0.3, 0.3]
        does: "[shuts her laptop] You could have rung first."
        told: ["she shut her laptop the moment I walked into the room", "she closed whatever was on her screen and said I could have rung first"]
      - odds: [0.5, 0.09]
        does: "What was your old flatmate's surname? And that friend from your first job?"
        told: ["she fished for the surnames of my old flatmate and a friend from my first job", "she asked to borrow my phone and I saw her scrolling through my contacts"]
      - odds: [0.09, 0.5]
        does: "[moves a letter from a shipping firm off the table] Junk mail."
        told: ["there was a quote from a shipping firm on the table, which she called junk mail", "I noticed her bookshelves were empty and there were taped-up boxes in the hall"]
      - odds: [0.3, 0.3]
        does: "Sorry about the state of the place. I haven't washed up in days."
        told: ["she apologised for the washing-up piled in the sink", "she was embarrassed that she hadn't done the dishes"]
      - odds: [0.45, 0.1]
        does: "What was that awful band you loved at fifteen? Which song, exactly?"
        told: ["she grilled me about the awful songs I loved at fifteen and wrote them down", "her speaker started playing a playlist of all my favourites and she lunged to stop it"]
      - odds: [0.1, 0.45]
        does: "[glances at a second clock on her phone] I've got a call at eleven tonight. It's morning for them."
        told: ["she said she had a call at eleven that night because it's morning for them", "I saw her phone now shows a second clock, set eleven hours ahead"]
      - odds: [0.3, 0.3]
        does: "I've only got peppermint tea. Will that do?"
        told: ["she'd run out of everything except peppermint tea", "she made us herbal tea because there was no milk in"]
