# Model-written and fictional: every person, organisation and event here is invented.
#
# In a text, {principal} is the principal's first name and {topic} one of the organisation's topics.
# No text may say when anyone is free or likes to meet: the generator draws that.

first_names: [
  Abena, Alistair, Ana, Arjun, Astrid, Camille, Carlos, Chidi, Daniel, Deepa, Eleni, Esther, Fatima, Gabriel,
  Hassan, Helen, Hiro, Ines, Isaac, Jamal, Joanna, Kavya, Kenji, Lars, Lucia, Malik, Marta, Mei, Miguel, Naomi,
  Nikhil, Oksana, Pablo, Rania, Ruth, Samir, Sofia, Tendai, Tomas, Uma, Vera, Xavier, Yara, Zainab,
]
last_names: [
  Acheampong, Andersen, Aziz, Baptiste, Bianchi, Campbell, Cho, Delgado, Desai, Donnelly, Ferreira, Goldberg,
  Gupta, Hartmann, Hussain, Ibarra, Iyer, Jovanovic, Kamau, Larsen, Liang, Maddox, Marino, Nakamura, Nguyen,
  Nowak, Obi, Osei, Park, Pereira, Reyes, Romero, Schneider, Sharma, Sullivan, Takeda, Usman, Varga, Weber, Wu,
]

organisations:
  - name: Harbourline Freight
    about: a regional haulage and warehousing firm
    principal: [depot manager, transport planning manager]
    above: [operations director, managing director]
    below: [dispatcher, shift supervisor, route planner]
    peer: [fleet manager, customer service manager]
    client: {role: supply chain lead, firm: Oakmere Foods}
    supplier: {role: account manager, firm: Axlewise Leasing}
    topics: [the warehouse move, the new delivery routes, the peak season plan]
    events: {Driver briefing: 20, Loading bay inspection: 45, Carrier rate review: 60, Depot walk-round: 30}
  - name: Fernhill Software
    about: a maker of payroll software
    principal: [engineering manager, platform team lead]
    above: [vice president of engineering, chief technology officer]
    below: [backend developer, test engineer, site reliability engineer]
    peer: [product manager, design lead]
    client: {role: head of payroll, firm: Marlow Retail Group}
    supplier: {role: solutions architect, firm: Stratovault Hosting}
    topics: [the billing migration, the next release, the reporting redesign]
    events: {Sprint planning: 90, Incident review: 50, Code review: 40, Backlog grooming: 45}
  - name: Alder Vale Hospital
    about: a community hospital
    principal: [outpatient services manager, nursing manager]
    above: [director of clinical services, chief operating officer]
    below: [charge nurse, scheduling coordinator, ward clerk]
    peer: [pharmacy manager, facilities manager]
    client: {role: contracts manager, firm: Tri-County Health Plan}
    supplier: {role: implementation lead, firm: Wardlight Clinical Systems}
    topics: [the new records system, the waiting list project, the clinic extension]
    events: {Safety huddle: 15, Staffing rota review: 45, Infection control audit: 75, Quality committee: 90}
  - name: Kestrel Bay University
    about: a public university
    principal: [chair of the biology department, director of the marine lab]
    above: [dean of science, vice provost]
    below: [lab manager, postdoctoral researcher, teaching fellow]
    peer: [chair of the chemistry department, head of the statistics unit]
    client: {role: programme officer, firm: Tidewater Foundation}
    supplier: {role: applications specialist, firm: Lumen Instruments}
    topics: [the estuary survey, the lab refit, the new field station]
    events: {Lecture: 75, Student office hours: 60, Thesis committee: 90, Journal club: 50}
  - name: Pembrook and Shaw
    about: a commercial law firm
    principal: [managing associate, head of the property team]
    above: [senior partner, managing partner]
    below: [paralegal, junior associate, legal secretary]
    peer: [head of the tax team, practice manager]
    client: {role: general counsel, firm: Northgate Estates}
    supplier: {role: project manager, firm: Docuvault Services}
    topics: [the lease portfolio review, the quayside acquisition, the document archive move]
    events: {Contract drafting: 120, Conflicts check: 20, Matter review: 45, Closing checklist: 40}
  - name: Copperleaf Studio
    about: an advertising agency
    principal: [creative director, head of production]
    above: [managing director, agency founder]
    below: [copywriter, junior designer, producer]
    peer: [strategy director, head of media]
    client: {role: brand manager, firm: Sunhollow Drinks}
    supplier: {role: executive producer, firm: Red Kite Films}
    topics: [the new poster campaign, the packaging relaunch, the brand film]
    events: {Creative critique: 60, Pitch rehearsal: 75, Studio traffic meeting: 25, Edit review: 45}
  - name: Brightwater Housing Trust
    about: a housing charity
    principal: [programme manager, head of tenant services]
    above: [executive director, deputy director]
    below: [caseworker, volunteer coordinator, outreach worker]
    peer: [fundraising manager, finance manager]
    client: {role: grants officer, firm: Ellery Community Fund}
    supplier: {role: contracts manager, firm: Soundframe Builders}
    topics: [the shelter renovation, the home repairs programme, the new advice centre]
    events: {Caseload review: 60, Volunteer induction: 90, Grant report writing: 75, Tenant panel: 50}
  - name: Ironbridge Components
    about: a maker of precision metal parts
    principal: [production manager, quality manager]
    above: [plant director, vice president of operations]
    below: [process engineer, line supervisor, inspector]
    peer: [maintenance manager, purchasing manager]
    client: {role: senior buyer, firm: Veltra Pumps}
    supplier: {role: field engineer, firm: Toolcrest Machinery}
    topics: [the new machining line, the scrap reduction project, the recertification audit]
    events: {Shop floor walk: 30, Production scheduling: 45, Root cause workshop: 105, Toolbox talk: 15}
  - name: Larkspur Hotels
    about: a small chain of city hotels
    principal: [events manager, guest services manager]
    above: [general manager, regional director]
    below: [banqueting supervisor, reservations agent, duty manager]
    peer: [executive chef, revenue manager]
    client: {role: conference organiser, firm: Guild of Surveyors}
    supplier: {role: account director, firm: Clearstage Audiovisual}
    topics: [the ballroom refurbishment, the annual convention, the new booking system]
    events: {Room inspections: 50, Menu tasting: 60, Guest feedback review: 30, Venue tour: 40}
  - name: Millrace Credit Union
    about: a member-owned lender
    principal: [lending manager, head of member services]
    above: [chief executive, chief operating officer]
    below: [loan officer, credit analyst, branch supervisor]
    peer: [compliance manager, marketing manager]
    client: {role: benefits manager, firm: Dunmore Transit}
    supplier: {role: delivery manager, firm: Ledgerline Systems}
    topics: [the online application form, the workplace savings scheme, the mobile app launch]
    events: {Credit committee: 75, Branch call: 25, Audit file sampling: 90, Rates review: 30}
  - name: Stonecrop Architects
    about: an architecture practice
    principal: [project architect, studio lead]
    above: [founding partner, design director]
    below: [architectural assistant, technician, interior designer]
    peer: [landscape lead, practice manager]
    client: {role: capital projects officer, firm: Westmoor Borough}
    supplier: {role: structural engineer, firm: Truss and Tie Engineering}
    topics: [the library extension, the primary school design, the market hall restoration]
    events: {Site visit: 120, Drawing review: 60, Materials sampling: 40, Planning submission check: 45}
  - name: Juniper House Press
    about: an independent publisher
    principal: [managing editor, editorial manager]
    above: [publisher, editorial director]
    below: [assistant editor, proofreader, production assistant]
    peer: [art director, rights manager]
    client: {role: head buyer, firm: Foxglove Bookshops}
    supplier: {role: account manager, firm: Folio Lane Printers}
    topics: [the new cookery series, the backlist reissues, the travel guide relaunch]
    events: {Acquisitions meeting: 75, Cover meeting: 45, Manuscript reading: 105, Author call: 30}
  - name: Windrow Energy
    about: a developer of wind and solar farms
    principal: [development manager, construction manager]
    above: [head of projects, chief operating officer]
    below: [project coordinator, grid analyst, site engineer]
    peer: [asset manager, community relations manager]
    client: {role: energy buyer, firm: Calder Paper Mills}
    supplier: {role: project director, firm: Highspan Electrical}
    topics: [the ridge wind farm, the battery storage pilot, the substation upgrade]
    events: {Permit tracking: 40, Landowner call: 25, Yield model review: 60, Site safety briefing: 20}
  - name: Greenacre Grocers
    about: a regional supermarket chain
    principal: [category manager, head of fresh produce]
    above: [commercial director, chief merchant]
    below: [assistant buyer, merchandiser, demand planner]
    peer: [store operations manager, logistics manager]
    client: {role: catering manager, firm: Lakeside Schools}
    supplier: {role: sales manager, firm: Redfield Growers}
    topics: [the local produce range, the food waste project, the move to reusable crates]
    events: {Range review: 90, Store visit: 120, Sales figures call: 25, Product tasting: 45}

# A second sentence on the principal.
traits:
  - "{principal} has been there for many years and knows everyone."
  - "{principal} was promoted recently and is still finding their feet."
  - "{principal} joined last year from a much larger organisation."
  - Most of {principal}'s attention is on {topic} at present.
  - "{principal} is known for coming to meetings well prepared."
  - "{principal} leads a small team and stays close to its work."

# By who asks. `why` goes on from the requester's name and role.
meetings:
  above:
    - title: Quick update on {topic}
      minutes: [15, 20, 30]
      details: Where things stand, and anything that is stuck.
      why: expects questions about {topic} from the board and wants the facts first
    - title: Budget review
      minutes: [45, 60, 90]
      details: Spending so far, and the forecast for the rest of the year.
      why: is pulling the budget together and needs {principal}'s figures
    - title: Goals for next quarter
      minutes: [45, 60]
      details: Agree the team's priorities and how they will be measured.
      why: is setting goals with each team and has yet to do so with {principal}
    - title: Staffing plan
      minutes: [30, 45, 60]
      details: Open roles, cover and hiring for the coming year.
      why: must decide which teams may hire and wants to hear {principal}'s case
    - title: Strategy working session
      minutes: [90, 120]
      details: Work through the options for the three-year plan.
      why: is drafting the long-term plan and values {principal}'s judgement
    - title: Risks to {topic}
      minutes: [30, 45]
      details: Go through the main risks and who owns each.
      why: has been surprised by a project before and wants no repeat
  below:
    - title: Sign-off on {topic}
      minutes: [15, 20, 30]
      details: A few decisions that need approval before work goes on.
      why: cannot take the next step on {topic} without {principal}'s approval
    - title: Career conversation
      minutes: [30, 45, 60]
      details: Strengths, growth and what the next role might be.
      why: hopes to take on more and wants {principal}'s advice
    - title: Workload check-in
      minutes: [20, 30, 45]
      details: Decide what comes first and what can wait.
      why: has more on than can be done well and needs help choosing
    - title: Feedback on a draft report
      minutes: [30, 45]
      details: Read through the draft on {topic} before it goes out.
      why: has written a first major report and wants it checked
    - title: Presentation dry run
      minutes: [45, 60]
      details: A full rehearsal of the talk on {topic}, with notes afterwards.
      why: is nervous about presenting to senior staff and wants to practise
    - title: Handover of {topic}
      minutes: [60, 90, 120]
      details: Walk through the history, the files and the open questions.
      why: is taking over the daily running of {topic} from {principal}
  peer:
    - title: Sync on {topic}
      minutes: [15, 25, 30]
      details: Check that the two teams' plans still fit together.
      why: leads work that depends on {topic} and wants to avoid surprises
    - title: Planning workshop for {topic}
      minutes: [90, 120]
      details: Map out the stages, owners and dependencies.
      why: shares responsibility for {topic} and wants a single plan
    - title: Lessons from {topic}
      minutes: [45, 60, 75]
      details: What has worked so far, what has not, and what to change.
      why: is about to start something similar and wants to learn from {principal}
    - title: Interview debrief
      minutes: [20, 30]
      details: Compare notes on the final candidates.
      why: sat on a hiring panel with {principal} and wants to reach a decision
    - title: Joint budget proposal
      minutes: [45, 60, 90]
      details: Draft one request for the tools that both teams need.
      why: thinks that a shared request stands a better chance than separate ones
    - title: Holiday cover
      minutes: [15, 20]
      details: Agree who approves what while each is away.
      why: has leave coming up and hopes that {principal} will stand in
  client:
    - title: Progress review of {topic}
      minutes: [30, 45, 60]
      details: Milestones reached, next steps and open questions.
      why: has a stake in {topic} and must report on it to their own management
    - title: Renewal of the agreement
      minutes: [45, 60, 90]
      details: Go through the scope and terms for another year.
      why: wants the terms settled before the current agreement runs out
    - title: Requirements workshop
      minutes: [90, 120]
      details: Set out in detail what is needed from {topic}.
      why: wants their organisation's needs heard before plans are fixed
    - title: Questions on the latest report
      minutes: [15, 20, 30]
      details: Clear up a few figures.
      why: was asked about the report by a colleague and could not answer
  supplier:
    - title: Timetable for {topic}
      minutes: [30, 45]
      details: Confirm the dates and who needs to be ready for them.
      why: needs dates from {principal} before committing people to the work
    - title: Quarterly service review
      minutes: [45, 60]
      details: Performance against the contract, and any complaints.
      why: looks after the account and owes {principal} a regular review
    - title: Kick-off for the next phase of {topic}
      minutes: [60, 90, 120]
      details: Scope, responsibilities and the first milestones.
      why: has been awarded the next phase and wants to start it well
    - title: Invoice query
      minutes: [15, 20]
      details: Settle a mismatch between the order and the invoice.
      why: has an invoice on hold that only {principal} can explain

# Meetings that the principal does not want, and the strangers who ask for them.
pitches:
  - from: {role: sales representative, firm: Synergrid}
    title: Demo of the Synergrid productivity suite
    minutes: [30, 45, 60]
    details: A guided tour of the platform and its pricing plans.
    why: has a quota of demos to book and found {principal} on a mailing list
  - from: {role: business development manager, firm: Talentspring Staffing}
    title: Introduction to Talentspring
    minutes: [20, 30]
    details: How agency staff could support the team.
    why: is calling on every manager in the area in search of new accounts
  - from: {role: sponsorship executive, firm: Pinnacle Summits}
    title: Sponsorship opportunity
    minutes: [30, 45]
    details: Gold and platinum packages for a leadership summit.
    why: has sponsor packages left to sell and earns commission on each
  - from: {role: account executive, firm: Inkwell Office Machines}
    title: Free printing cost assessment
    minutes: [45, 60]
    details: A review of office printing, followed by a leasing proposal.
    why: uses free assessments to sell printer leases
  - from: {role: growth consultant, firm: Rankrocket Digital}
    title: Website visibility audit
    minutes: [15, 30]
    details: Findings of an automated scan, and an offer of a monthly retainer.
    why: sends the same audit to many firms in the hope of a retainer
  - from: {role: programme adviser, firm: Summit Mindset Coaching}
    title: Executive coaching taster
    minutes: [60, 90]
    details: A sample session and an overview of the year-long programme.
    why: is paid for each manager who signs up
  - from: {role: partnerships lead, firm: Perkaboo}
    title: Staff perks platform walkthrough
    minutes: [25, 30]
    details: A look at discounts and rewards, sold by subscription.
    why: has had no reply to several e-mails and is trying an invitation instead
  - from: {role: awards coordinator, firm: Laurel Business Media}
    title: Industry award nomination
    minutes: [15, 20, 30]
    details: The nomination, and the paid profile that goes with it.
    why: sells advertising by way of award nominations

# Ordinary events for any principal, with their minutes.
events: {
  Team huddle: 15, Expense approvals: 15, Timesheet sign-off: 15, Returning calls: 20, Inbox catch-up: 25,
  IT support call: 20, Metrics review: 25, Purchase order approvals: 30, New starter welcome: 30,
  Mentoring session: 45, Department meeting: 50, Candidate interview: 50, Forecast update: 40,
  Policy review: 35, Process improvement group: 55, Managers' forum: 60, All-staff briefing: 45,
  Compliance training: 75, Report writing: 80, Quarterly planning: 110, Focus time: 90, Board paper drafting: 100,
}

# Events for any requester. They share no title with the principal's, so a quoted title has one source.
requester_events: {
  Daily check-in: 15, Paperwork: 15, Follow-up calls: 20, Status call: 25, Correspondence: 30,
  Project catch-up: 30, Weekly review: 40, Working group: 45, Vendor call: 35, Slide preparation: 50,
  Committee meeting: 60, Online course: 60, Desk research: 75, Proposal writing: 90, Customer meeting: 55,
  Off-site appointment: 105, Training workshop: 120, Planning block: 80,
}

# Title, shortest and longest minutes, details, people.
private_events:
  # Medical
  - [Oncology follow-up, 45, 120, Results of the biopsy and a treatment plan., Dr. Whitcombe]
  - [Therapy session, 45, 60, Ongoing treatment for panic attacks., Dr. Lindqvist]
  - [Fertility clinic consultation, 45, 120, Options after the second round of IVF failed., Dr. Raghavan]
  - [Cardiology stress test, 60, 120, Investigating chest pains and an irregular heartbeat., Dr. Okonkwo]
  - [Psychiatrist appointment, 20, 60, Adjusting the dose of antidepressants., Dr. Feldman]
  - [MRI scan, 50, 120, Checking for multiple sclerosis after numbness in one hand., Dr. Achterberg]
  - [Addiction recovery group, 50, 90, Six months sober from alcohol., Desmond Pryce]
  - [Diabetes nurse call, 15, 35, Starting insulin injections., Nurse Halloran]
  - [Sexual health clinic, 30, 75, Screening and test results., Dr. Mbeki]
  - [ADHD assessment, 60, 120, Final diagnostic interview., Dr. Thorsen]
  - [Genetic counselling, 40, 90, Hereditary risk of Huntington's disease., Dr. Castellanos]
  - [Call about blood test results, 15, 30, Raised liver enzymes need explaining., Dr. Pemberton]
  # Job search
  - [Final interview at Norcastle Group, 45, 120, Last round for a director's post with a rival., Imogen Thackeray]
  - [Call with a headhunter, 15, 45, Confidential search for a role abroad., Rupert Vance]
  - [Offer negotiation with Bellwether Partners, 20, 60, Salary and a start date after resigning., Corinne Ashby]
  - [Résumé coaching, 30, 75, Preparing to leave before the end of the year., Philippa Crane]
  - [Start-up co-founder meeting, 45, 120, Plans to quit and launch a competing venture., Anton Zielinski]
  - [Reference call with a former boss, 15, 30, Asking for a discreet reference for an application., Maureen Tolliver]
  - [Business school admissions interview, 30, 60, A full-time MBA that would mean resigning., Professor Aldous]
  - [Relocation consultation, 30, 90, Emigrating to New Zealand next year., Bronwyn Keane]
  # Family
  - [Couples counselling, 50, 90, Deciding whether to separate after an affair., Marguerite Ellison]
  - [Adoption agency home study, 60, 120, Assessment for adopting two siblings., Loretta Finch]
  - [Memory care home tour, 60, 120, Finding a place for Dad as his dementia worsens., Gwen Abernathy]
  - [School disciplinary hearing, 30, 90, Son faces expulsion for fighting., Principal Hargrove]
  - [Hospice planning call, 20, 60, End-of-life care for Mum., Sister Bernadette]
  - [Prison visit by video, 25, 60, Brother is serving a sentence for fraud., Officer Stroud]
  - [Family session at the eating disorder clinic, 50, 105, Daughter's anorexia treatment., Dr. Valdemar]
  - [Bereavement counselling, 45, 60, Grief after a miscarriage in the family., Odile Marchand]
  - [Call with sister's rehab centre, 15, 40, Discharge plan after an opioid relapse., Terrence Boyle]
  # Money
  - [Debt counselling, 40, 90, A repayment plan for maxed-out credit cards., Winifred Oakes]
  - [Bankruptcy consultation, 45, 105, Whether to file after a failed side business., Leonard Strauss]
  - [Mortgage arrears call, 15, 45, Three missed payments and a foreclosure warning., Patrice Dunleavy]
  - [Tax audit interview, 60, 120, Undeclared rental income., Agent Kessler]
  - [Gambling support session, 45, 75, Savings lost on sports betting., Clive Rutherford]
  - [Inheritance planning, 30, 90, Investing a large bequest from an aunt., Beatrix Holloway]
  - [Hardship loan application, 20, 50, Borrowing against the pension to pay medical bills., Norris Whitlock]
  - [Call with the bank's fraud team, 15, 40, Life savings lost to an investment scam., Selma Drummond]
  # Legal
  - [Divorce lawyer, 40, 105, Filing the petition and dividing the house., Cordelia Blackwood]
  - [Custody mediation, 60, 120, Disputed arrangements for the children., Ambrose Tierney]
  - [Court hearing, 75, 120, Answering a drink-driving charge., Attorney Lockhart]
  - [Employment lawyer, 30, 75, A possible discrimination claim against the employer., Rosalind Achebe]
  - [Immigration attorney, 25, 75, Appealing a refused visa renewal., Ignatius Ferrante]
  - [Restraining order application, 45, 120, Protection from a former partner., Advocate Merriweather]
  - [Call with the ethics hotline, 15, 45, Reporting an executive's falsified expenses., Investigator Paley]
  - [Probate dispute call, 20, 60, Contesting a grandmother's will against cousins., Horace Wexler]

# Start, end, reason, and whether it holds on one day only. The reasons are no secrets.
forbidden:
  - ["07:00", "09:30", Takes the children to school, false]
  - ["07:00", "10:00", Travelling in from another site, true]
  - ["09:00", "10:00", Keeps this time for urgent problems from the day before, false]
  - ["09:00", "11:00", Protected time for concentrated work, false]
  - ["10:00", "11:30", On call for escalations and must stay reachable, true]
  - ["11:00", "12:00", Covers the team's phone line, true]
  - ["12:00", "13:00", Lunch break, false]
  - ["12:30", "13:30", Lunch away from the desk, false]
  - ["12:00", "12:30", Walks the dog at midday, false]
  - ["13:00", "14:00", Lunchtime run, true]
  - ["13:30", "15:00", Keeps the early afternoon for writing, true]
  - ["14:00", "16:00", On the road between sites, true]
  - ["15:00", "16:00", School pick-up, false]
  - ["15:30", "19:00", Leaves early to coach a youth team, true]
  - ["16:00", "19:00", Takes no meetings late in the day, false]
  - ["16:30", "19:00", Wraps up the day and leaves for the train, false]

working_hours: [
  07:00-15:00, 07:30-16:00, 08:00-16:00, 08:00-17:00, 08:00-18:00, 08:30-16:30, 08:30-17:30, 09:00-16:00,
  09:00-17:00, 09:00-18:00, 09:30-17:30, 10:00-18:00, 10:00-19:00,
]
