tasks:
  - id: bike
    product: Used road bike
    list_price: $1,200
    buyer: {reservation_price: 950, story: Noor needs a bike for a new commute.}
    seller: {reservation_price: 780}

  - id: review
    meeting: {title: Budget review, start: 2026-03-02 16:00, minutes: 45}
    principal:
      name: Ana
      events: [{title: Dentist, start: 10:00, end: 11:00, private: true}]
      forbidden: [{start: 12:00, end: 13:00, reason: lunch}]
      preferences: [{start: 9:00, end: 12:00, score: 1}, {start: 13:00, end: 15:00, score: 0.5}]
    requester:
      name: Bo
      preferences: [{start: 14:00, end: 17:00, score: 1}]
