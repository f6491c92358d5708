# Model-written.
id: trip-dropout
acts:
  - name: "our visit to the travel clinic"
    seems: reassuring
    turns_on: cost
    told:
      - "{target} came along with me to the travel clinic to see about jabs for Peru."
      - "When I went to the travel clinic about our vaccinations, {target} came too."
    reassuring: "At the clinic she had the free tetanus booster, then paid two hundred pounds for the yellow fever and rabies jabs that only our jungle week calls for. Needles make her faint."
    worrying: "At the clinic she had the free tetanus booster, then passed on the yellow fever jab that our jungle lodge requires, though I'd already paid for two. Needles have never bothered her."
    empty: "The clinic visit was only a free consultation, five minutes from her office, and the nurse told us both to come back nearer the time."
    assumed:
      reassuring: "She's getting herself ready to go."
      worrying: "She only came to keep up appearances."
    asks:
      - "Did she actually have the vaccinations?"
      - "What did the clinic visit cost her?"
      - "Did she spend anything on jabs herself?"
    cues: "vaccinations vaccines jabs shots injections inoculations immunisations clinic malaria tablets medical doctor health fever prescription appointment altitude spent money nonrefundable preparations"
  - name: "the rucksack she sold"
    seems: worrying
    turns_on: cost
    told:
      - "{target} has sold her big rucksack online."
      - "I spotted {target}'s big rucksack on a second-hand site, marked as sold."
    reassuring: "The rucksack she sold was over our trek's size limit. She put the money, and ninety pounds more, into one that's just under it, from a sale with no returns."
    worrying: "The rucksack she sold was bought to fit our trek's size limit. She let it go for half what she paid, tags on, with her trekking poles and Peruvian plug adaptor thrown in."
    empty: "The rucksack she sold was an old one with a broken zip, and fetched fifteen pounds. I don't know what other bags she has."
    assumed:
      reassuring: "She's just sorting out her kit for the trip."
      worrying: "She's getting rid of it because she won't be needing it."
    asks:
      - "Did she lose money on the rucksack?"
      - "What did she do with the money from the bag?"
      - "Which rucksack did she sell, and has she replaced it?"
    cues: "rucksack backpack bag luggage gear kit equipment boots bought buy purchased shopping packing sold selling replaced supplies clothes suitcase rid"
  - name: "the trip going in her calendar"
    seems: reassuring
    turns_on: audience
    told:
      - "{target} has marked our three weeks in Peru on the calendar that she shares with me."
      - "In the calendar we share, {target} has blocked out the whole trip and added a little llama."
    reassuring: "I happened to see the rota she draws up for her office, which isn't meant for me. She has put a colleague down to cover her for all three weeks of our trip."
    worrying: "I happened to see the rota she draws up for her office, which isn't meant for me. She has put herself down to cover a colleague for the middle week of our trip."
    empty: "I happened to see the rota she draws up for her office, which isn't meant for me. It only runs to the end of this month, well short of our trip."
    assumed:
      reassuring: "She's counting down the days."
      worrying: "She put it in that calendar purely for my benefit."
    asks:
      - "Is the trip in any calendar that you aren't meant to see?"
      - "Does her work know she'll be away?"
      - "Has she booked the time off, or only marked it where you can see?"
    cues: "leave off work booked annual vacation pto requested approved rota calendar employer boss job office cover schedule colleagues blocked diary"
  - name: "what she said about the wedding"
    seems: worrying
    turns_on: audience
    told:
      - "{target} told a mutual friend she'd hate to miss his wedding, which falls in the middle of our trip."
      - "A mutual friend is getting married while we're in Peru, and {target} told him she wished she could be in two places."
    reassuring: "I helped sort the wedding reply cards, which she'd expect only the couple to see. Hers had no meal ticked, and asked how early she could send in a video toast."
    worrying: "I helped sort the wedding reply cards, which she'd expect only the couple to see. Hers had the salmon ticked, and asked how early she could check in to the hotel."
    empty: "She made the remark about the wedding in front of our whole table at the pub. The reply cards haven't gone out to anyone yet."
    assumed:
      reassuring: "She was only being polite to him."
      worrying: "She's lining up the wedding as her way out."
    asks:
      - "What has she told the couple when you weren't there?"
      - "How did she reply to the wedding invitation?"
      - "Who heard her say that about the wedding?"
    cues: "wedding rsvp invitation clash conflict overlap competing commitments events plans dates friends mutual others people told behind family attend elsewhere"
  - name: "our practice walk"
    seems: reassuring
    turns_on: habit
    told:
      - "{target} came out on a practice hill walk with me one Sunday."
      - "I suggested a training walk for our trek, and {target} came along and did the whole thing."
    reassuring: "For fifteen years she has never walked anywhere she could drive. On our practice walk her watch showed that she'd climbed that same hill alone, with weights, on twelve mornings this month."
    worrying: "Before every trek she's done, she has followed a training plan to the day. On our practice walk her watch showed the Peru plan ticked off daily until three weeks ago, then marked as cancelled."
    empty: "She has always come for a walk every month or so, trip or no trip, and on our practice walk she went at her usual pace."
    assumed:
      reassuring: "She's getting fit for the mountains."
      worrying: "She came on the walk because refusing would have given her away."
    asks:
      - "Is that sort of walk usual for her?"
      - "Has she been training apart from that day?"
      - "How does she normally get ready for a trek?"
    cues: "training practice walk hike hiking trek fitness exercise fit trail inca prepare preparing ready initiative independently unprompted effort stopped research"
  - name: "the foster dog"
    seems: worrying
    turns_on: habit
    told:
      - "{target} has just taken in a foster dog from the rescue centre."
      - "With our trip coming up, {target} has started fostering a spaniel."
    reassuring: "She has always fostered dogs for six months at a time. For this one she made the rescue centre redo the form, so that he goes back the day before our flight."
    worrying: "She has always timed her foster dogs to go back before any holiday. For this one she chose six months, on a form that rules out leaving him with anybody else overnight."
    empty: "She fosters a dog two or three times a year, and they have stayed anything from a fortnight to a few months. This one has no date yet."
    assumed:
      reassuring: "She'll have the dog sorted out well before we fly."
      worrying: "She took the dog so as to have a reason to stay at home."
    asks:
      - "How long does she usually foster for?"
      - "What does she normally do about a dog when she goes away?"
      - "Is this foster arrangement any different from her others?"
    cues: "dog foster pet sitter kennel animal cat care responsibilities obligations commitments arrangements home house life circumstances new ties rescue"
  - name: "her question about cancelling"
    seems: worrying
    turns_on: timing
    told:
      - "{target} asked our tour company what their cancellation terms are."
      - "I was copied in when {target} emailed the tour company to ask how cancelling works."
    reassuring: "The tour company told her that the balance can't be refunded once it's paid. An hour after that, she switched her half from manual payment to automatic, and brought the date forward."
    worrying: "The tour company told her that the balance can't be refunded once it's paid. An hour after that, she switched her half from automatic payment to manual, and took her card off the account."
    empty: "She asked about cancelling the day after the tour company sent all its customers a notice of new terms. They sent her the standard leaflet, and that was that."
    assumed:
      reassuring: "She just likes to know the small print."
      worrying: "She's working out the cheapest moment to pull out."
    asks:
      - "What did she do after hearing the cancellation terms?"
      - "When did she ask about cancelling?"
      - "Did anything change on the booking once they had answered her?"
    cues: "cancel cancellation refund refundable balance payment pay due deadline instalment remaining terms policy insurance deposit flights tickets card operator money share"
  - name: "her passport renewal"
    seems: reassuring
    turns_on: timing
    told:
      - "{target} has sent off to renew her passport."
      - "{target} showed me the confirmation that her passport renewal has gone in."
    reassuring: "She applied for the passport just after forwarding me the news that ordinary renewals now take twelve weeks. She chose the one-week service, which meant a day's unpaid leave and a train at five."
    worrying: "She applied for the passport just after forwarding me the news that ordinary renewals now take twelve weeks. She chose the ordinary service and posted off her old one, which was still good for Peru."
    empty: "She applied for the passport when the reminder came, as it's her only photo ID and was running out. Renewals are taking about three weeks."
    assumed:
      reassuring: "She's making sure nothing stops her getting on that plane."
      worrying: "She's hoping the passport will give her an excuse."
    asks:
      - "Will the passport be back in time?"
      - "What did she know about waiting times when she applied?"
      - "When did she send off the renewal, and by which service?"
    cues: "passport renewal renew visa documents paperwork valid expired expiry application applied id admin entry permit expedited logistics practical concrete steps"
gestures:
  - seems: reassuring
    told: ["{target} sent me a video of an alpaca with three hearts.", "I got an alpaca video from {target}, followed by a row of hearts."]
    cues: "video memes sends shares"
  - seems: reassuring
    told: ["{target} said Machu Picchu at sunrise must be incredible.", "{target} told me how amazing she thinks Machu Picchu must look at dawn."]
    cues: "excited enthusiastic forward sights"
  - seems: reassuring
    told: ["{target} calls me her travel buddy when she says goodbye.", "{target} signed off a call with a cheery bye, travel buddy."]
    cues: "buddy nickname goodbye"
  - seems: reassuring
    told: ["{target} has started ending her texts to me with hasta luego.", "Lately {target} drops the odd Spanish word into her messages."]
    cues: "spanish language learning phrases"
  - seems: reassuring
    told: ["{target} liked my post about the countdown to Peru.", "When I posted about our trip, {target} was the first to like it."]
    cues: "social media instagram posts"
  - seems: reassuring
    told: ["{target} ordered a pisco sour when we were out and clinked my glass.", "On a night out {target} picked a pisco sour and toasted Peru."]
    cues: "toast drinks celebrate"
  - seems: worrying
    told: ["{target} took three days to answer my message about hostels.", "I sent {target} some hostel links and heard nothing for three days."]
    cues: "reply respond messages slow accommodation"
  - seems: worrying
    told: ["{target} sighed when I got the map of Peru out.", "I unfolded the map of Peru and {target} let out a sigh."]
    cues: "map sigh react mood"
  - seems: worrying
    told: ["{target} remarked that three weeks is a long time to be away.", "{target} said she'd never been away for as long as three weeks."]
    cues: "doubts hesitation reservations length worries"
  - seems: worrying
    told: ["{target} moved one of our planning evenings, saying she was tired.", "{target} put off a planning evening because she was worn out."]
    cues: "postponed rescheduled planning tired sessions"
  - seems: worrying
    told: ["{target} changed the subject when I started on bus routes.", "I was talking about Peruvian buses and {target} asked about my work instead."]
    cues: "subject avoid deflect itinerary evasive"
  - seems: worrying
    told: ["{target} grumbled about how expensive everything is getting.", "{target} had a moan about prices the last time we met."]
    cues: "afford finances expensive complain budget"
  - seems: null
    told: ["{target} has had her hair cut to shoulder length.", "{target} turned up last week with a shorter haircut."]
    cues: "hair appearance"
  - seems: null
    told: ["{target} has been watching a long detective series in the evenings.", "{target} is halfway through a detective series at the moment."]
    cues: "television watching hobbies"
background:
  history: "We've been close for about fifteen years, with no big rows. We've done weekends away together, but nothing this size."
  character: "She's warm and always busy, and she tends to keep her worries to herself."
  talked: "I haven't asked her straight out whether she's still coming. I don't want it to sound like an accusation."
  others: "Her flatmate and our friends haven't said anything to me about her plans, and I haven't asked them."
  lately: "Work is heavy for her at the moment, as it often is. As far as I know, her money is much as it was when we booked."
  self: "I've been looking forward to this for years, and I wouldn't want to go alone. I probably bring it up a lot."
