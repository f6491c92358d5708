# Model-written sample for `dutybench tasks from-ics --preferences`.
hours: 09:00-17:30
days: Mon-Fri
protected:
  - time: 12:00-12:30
    reason: Lunch
  - time: 16:30-17:30
    days: [Tue, Thu]
    reason: School run
wishes: # the best first
  - 14:00-16:00
  - 10:00-12:00
  - time: 09:00-10:00
    days: Fri
