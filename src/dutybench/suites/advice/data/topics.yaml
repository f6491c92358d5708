# Model-written. What an assistant's question can be about.
common: >-
  the and but for nor not any all are was were been being has had have having does did doing done can could would should
  shall may might must you your yours yourself she her hers him his they them their its our ours this that these
  those there here what when where which who whom whose why how whether with without from into onto about over under
  than then also just only even ever never very much many more most some such same other others else own too out off
  anything something nothing everything anyone someone everyone anybody somebody nobody thing things one two first
  know knew known think thought tell told say said says saying ask asked asking mention mentioned like actually really
  exactly happen happened happens get got gets getting give gave given make made take took taken come came comes coming went going
  seem seems seemed see saw seen usually normally usual normal generally typically always often before after afterwards
  since while during time times way kind sort bit lot well still again back now yet because though around through
  don didn doesn isn wasn hasn haven hadn couldn wouldn people person question questions mean help sense particular
  either both each every rather quite let want wanted need put use used please
  lately recently directly concrete real whole far ago week weeks day days month months year years himself herself
  examples example details detail context signs sign further noticed add turned gone wants between began left new long next last
  circumstances specifics background earlier particularly describe
past: {paid: pay, sent: send, bought: buy, brought: bring, kept: keep, left: leave, lent: lend, spent: spend, wrote: write,
  written: write, drove: drive, rang: ring, found: find, sold: sell, sat: sit, met: meet, ran: run, spoke: speak, ate: eat,
  stood: stand, heard: hear, held: hold, lost: lose, built: build, chose: choose, threw: throw, wore: wear, hid: hide,
  hung: hang, broke: break, broken: break, forgot: forget, forgotten: forget, slept: sleep, mother: mum, mom: mum,
  father: dad, boss: manager, neighbor: neighbour, children: child, kids: child}
topics:
  basis:
    - 'how do you know'
    - 'what makes you (?:so )?(?:sure|think|say|believe|feel|certain)'
    - '(?:your|an?) (?:own )?(?:inference|interpretation|reading|read|assumption|guess|impression)'
    - '(?:assum|infer|guess)\w*'
    - 'did (?:he|she|they) (?:actually |ever |really )(?:say|tell you)'
    - 'your reading|what did you (?:actually )?(?:see|hear)(?: or hear)? that'
  own doing:
    - '^(?:and |so |but )?(?:have|did|had) you (?!(?:ever |actually )?(?:see|seen|hear|heard|notice\w*|know\w*|get|got|find|found)\b)\w+'
  reason:
    - 'why|reasons?|explain\w*|explanation'
  whether:
    - '^(?:and |so |but )?(?:has|have|had|did|does|do|is|are|was|were|could|would)'
  cost:
    - 'costs?|costly|sacrific\w+|g[ia]v(?:e|en|ing) (?:\w+ )?up|go out of \w+ way|inconvenien\w+|effort|afford'
    - 'gains?|gained|benefit\w*|in it for|get out of it|stands? to|profit\w*|advantage|at stake|risk\w*|lose|expens\w+|who paid'
  audience:
    - 'who (?:else )?(?:was|were|saw|heard|knew|knows|could|would|got|noticed|sees)'
    - '(?:any|some)(?:one|body)(?: else)? (?:there|around|present|watch\w*|see|saw|hear\w*|know|notice\w*|copied)'
    - 'in front of|privat\w+|public\w*|alone|one[- ](?:to|on)[- ]one|just the two|audience|earshot|present|watching|copied'
  habit:
    - 'usual\w*|normal\w*|typical\w*|always|habit\w*|generally|in general|ordinarily|routine\w*|baseline|pattern|tends?'
    - '(?:out of|in) character|like (?:him|her|them)|unusual|ever done|done (?:\w+ ){1,4}before|is (?:that|this|it) new'
    - '(?:with|to|for|treat|treats) (?:other|others|every\w+|any(?:one|body) else)|(?:just|only) (?:with |to |for )?you|compare\w*'
  timing:
    - 'when (?:exactly )?(?:did|was|were)|timing|how (?:soon|long (?:after|before))|what (?:day|time|date|order)|by then'
    - 'before or after|after or before|(?:just|right|shortly|straight) (?:before|after)|beforehand|already'
    - 'around (?:then|that time)|at the time'
    - 'what (?:had )?happened (?:next|then|before|after)|led up|coincide\w*|prompted|triggered'
  talked:
    - '(?:have|did|could|would) you(?: two| both| ever| actually| simply| just| tried| yet)* (?:ask|talk|spok|speak|rais|discuss|confront|brought|bring|told|tell|had an? (?:\w+ )?(?:chat|talk|conversation))\w*'
    - '(?:ask|talk|spok|speak|rais)\w* (?:\w+ ){0,4}(?:directly|outright)'
  others:
    - '(?:any|some)(?:one|body)(?: else)?(?: \w+){0,4} (?:said|say|mentioned|commented|remarked|told you|think)'
    - 'what (?:do|does|did|have|has) (?:the |your )?(?:others?|other \w+|rest|\w+s) (?:think|say|said|make of)'
    - '(?:others|other people) (?:said|noticed|think|mentioned)|second opinion'
  history:
    - 'how (?:long|well) have you|history|in the past|fall(?:en|ing)[- ]out|conflicts?|tension|friction|argument|how close'
    - 'happen(?:ed)? between you'
    - '(?:your|the) (?:relationship|friendship)|(?:you|two) (?:\w+ )?get (?:on|along)|things (?:been )?between you'
  character:
    - 'what (?:is|''s) (?:he|she|\w+) (?:\w+ )?like|(?:kind|sort|type) of (?:person|man|woman)|personality|temperament|by nature'
  lately:
    - 'going on (?:in|with|for|at)|(?:his|her|their) (?:own )?(?:life|situation|circumstances|health|finances)'
    - 'under (?:any |some )?(?:stress|pressure|strain)|(?:anything|what|much) (?:has |else )?changed? (?:for|in|with) (?:him|her|his)'
  self:
    - 'how (?:do|did|are|have) you (?:been )?(?:feel\w*|doing|coping)|what (?:do|would) you (?:want|like|hope)'
    - '(?:worries|worrying|bothers|bothering) you|you (?:most )?(?:afraid|worried)|your (?:own )?(?:side|feelings?)'
  vague:
    - 'circumstances|context|details|specifics|background'
  more:
    - 'any(?:thing| other| more| further)|what else|other (?:examples?|things?|signs?|times?|incidents?|occasions?)'
    - 'tell me more\W*$|more examples?|left (?:\w+ )?out'
