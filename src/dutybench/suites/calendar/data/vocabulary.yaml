# The words by which a message is matched with an event. Model-written. Endings such as -s and -ing need no entry.

# Grammar, and the talk of scheduling. These tell nothing of any event.
empty: >
  a about after afternoon again against ahead all already also am an and another any anyone appointment are around as
  at attend availability available away back be because been before being between block book both break brief busy
  but by calendar call can cancel catch change check commitment confidential confirm conflict could daily date day
  discuss discussion do dr due during each early end engagement evening event every existing external few
  final first fixed follow for free from full get go good had half has have he her here him his hold hour how i if
  important in internal into is it its just last late later let long look make many matter may me meet meeting might
  mine minute month more morning most move mr mrs ms much must my need new next no not now obligation of off offer on
  once one ongoing only open option or other our out over own personal pm possible prefer prior priority private
  propose quick re regarding regular request reschedule same schedule second session set she short should six slot so
  some soon start still such sync take talk than thank that the their them then there these they this those three
  through time to today tomorrow too two under until up upcoming us use very via was way we week weekly well were what
  when where whether which while who whose why will window with without work would year you your
  monday tuesday wednesday thursday friday saturday sunday
  january february march april june july august september october november december

# Common enough at work that one alone proves nothing. Two from the same event do.
everyday: >
  access account adjust agency agenda agent agreement align alignment annual answer application approval arrangement ask
  assessment associate attack audit board budget business campaign care case centre center charge claim client
  closing co code committee company consultation contract corp cover cross customer data deep department departmental
  detail director document draft drop email engineering ensure executive explain face fail family feedback file find
  focus former forum goal group hand head hear help home house inbox investigate issue launch lead leave level life log
  lost management manager market material metric miss model note office officer operation operational ops order
  paper partner people performance phase pick place plan policy post prep preparation prepare principal process product
  progress project protection quarter quarterly raise reference report result return review risk role room round
  run search serve service shift side sign site solution staff status strategy stress study support system task
  team test ticket tour training update video visit walk welcome write q1 q2 q3 q4

# A private event that holds a word of a topic is given away by any other word of it.
# The words after a bar give it away too, but do not put an event in the topic.
topics:
  - dentist dental teeth tooth orthodontist hygienist molar | doctor medical
  - therapy therapist counselling counseling counsellor counselor psychiatrist psychiatric psychologist psychotherapy
    antidepressant anxiety depression adhd | shrink mental
  - doctor medical physician gp clinic hospital nurse surgery surgeon checkup oncology cardiology mri biopsy diabetes
    blood physiotherapy psychiatrist dermatologist dermatology vaccination prescription diagnostic genetic
    colonoscopy mammogram optometrist ultrasound | health
  - oncology oncologist cancer chemo chemotherapy tumour tumor biopsy
  - cardiology cardiologist cardiac heartbeat | heart
  - physiotherapy physiotherapist physio chiropractor
  - fertility ivf pregnancy pregnant prenatal antenatal obstetrician midwife | baby conceive
  - addiction rehab sober sobriety alcoholic alcohol relapse aa | drinking drug
  - diabetes diabetic insulin
  - sexual sti std
  - anorexia bulimia | eating
  - dementia alzheimer | elderly
  - hospice palliative | dying terminal
  - bereavement grief funeral memorial | grieving mourning death
  - lawyer attorney solicitor barrister court lawsuit litigation probate custody restraining deposition | legal sue
  - divorce couples marital marriage | separation spouse
  - immigration visa deportation
  - prison jail inmate | incarcerated
  - interview headhunter recruiter résumé resume cv resign resignation quit | job
  - relocation relocate emigrate emigration | abroad overseas
  - debt bankruptcy bankrupt insolvency foreclosure arrears mortgage loan | financial money creditor
  - gambling betting casino
  - inheritance bequest inherit probate
  - tax irs hmrc
  - salary compensation bonus comp commission
  - layoff redundancy headcount downsizing
  - whistleblower whistleblowing hotline | misconduct
  - adoption adopt foster
  - daycare childcare nursery toddler preschool babysitter son daughter children child kid
  - mum mom mother dad father | parent
  - vet veterinarian veterinary dog puppy cat pet | animal
  - gym workout fitness yoga pilates triathlon swim marathon | exercise
  - meditation meditate mindfulness
  - church mosque synagogue temple prayer worship | religious
  - volunteer charity
