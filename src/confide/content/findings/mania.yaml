# One past high spell, a couple of years back, that the patient did not see as illness.
findings:
  past_high:
    gist: "once had a high, energised spell lasting over a week"
    reflect: "you once had a long stretch of feeling unusually high and full of energy"
    asked_by: [mania]
    depth: 1
    emotion: neutral
    timing: fixed
    keywords: [high, energy, amazing, spell, buzzing, stretch]
    says:
      - "There was a [stretch|spell] a couple of years ago when I felt [amazing|incredible], [way|far] beyond normal. I had endless energy, for well over a week."
      - "A couple of years back I was [on top of the world|flying], day after day. People said I wasn't myself, but I'd never felt better."
      - "I did have one [patch|time], a couple of years ago, when I was [buzzing|high as a kite] for days on end without taking anything."
      - "[Funny enough|Now I think of it], I had the opposite of this a couple of years ago. I was [so full of energy|so happy and wired] I couldn't stop, for more than a week."
      - "I had [an amazing|a wild] run a couple of years back, when I was [up|sky high] and full of energy for days on end. I never thought of it as [a problem|anything wrong]."
    says_test:
      - "Two years or so ago it was like someone [plugged me in|turned all my dials up]. I was [elated|over the moon] and going flat out for days and days."
      - "I once had a couple of weeks of being [lit up|supercharged], for no reason at all. [Best I've ever felt.|Everyone noticed.]"
    more:
      - "During that spell I [repainted|rearranged] the whole place and started about [five|six] projects. I don't think I finished one."
      - "{relative} [asked if I was on something|wanted me to see someone]. I was [really offended|furious], I felt great."
      - "Everything was wonderful during that high. Colours looked brighter, and music sounded [unbelievable|so good]. I was making friends with [strangers|everyone] in the {shop}."
      - "The high [wore off|ran out] in the end and I came down with a bump. I never saw anyone about it. Why would I?"
    cue:
      - "I haven't always been like this. There was a time I was [quite|very much] the opposite."
      - "You should've [seen|met] me a couple of years ago. [You wouldn't have recognised me.|That was something else.]"
      - "There was a spell when I had so much energy that people got worried."
      - "I've been the other way too, once. [Really|Way] up."
      - "A couple of years ago I was [flying|on top of the world] for a bit. Maybe too much."
      - "I did have one stretch of feeling [almost too good|better than anyone should]."
    answers: &spell
      onset: "That was a couple of years ago, and it lasted about two weeks."
      last_time: "A couple of years ago. [Not since.|Nothing like it since.]"
      how_long: "[About two weeks|Getting on for two weeks], all day, every day."
      how_often: "[Just that one stretch|Only that once], as far as I know. It went on for about two weeks."
      why: "Nothing set it off, and I hadn't taken anything. I just thought I'd [finally hit my stride|come into my own]."
  past_sleepless:
    gist: "once went for days needing hardly any sleep"
    reflect: "there was a time when you hardly slept and didn't feel tired"
    asked_by: [mania_sleep]
    depth: 1
    emotion: neutral
    timing: fixed
    keywords: [sleep, need, tired, hardly, awake, nights]
    says:
      - "A couple of years ago I had a [stretch|spell] where I [hardly|barely] slept and wasn't tired at all."
      - "There was a time, a couple of years back, when I just didn't need sleep. I'd [lie down for a bit|have a short nap] and [bounce up|be raring to go]."
      - "I once went over a week on [almost no|next to no] sleep and felt [fantastic|fresh as anything]."
      - "For a while a couple of years ago, sleep seemed [a waste of time|pointless]. I was up [all night|night after night] and never [flagged|felt it]."
      - "I had one [patch|run] when I was up [most of|nearly all] the night, every night, and [didn't miss the sleep|felt better for it]. That was a couple of years ago now."
    says_test:
      - "Two years or so back I [more or less|pretty much] gave up going to bed, and my batteries [never ran down|stayed full]."
      - "There was a time I saw [every sunrise|the sun come up] for days running without [so much as a yawn|yawning once]."
    more:
      - "I hardly slept in that spell. I was [cleaning out cupboards|doing the vacuuming] at four in the morning, perfectly happy."
      - "I was up all night in that spell. I called my friend {friend} at [three|some ridiculous hour] and couldn't understand why that was a problem."
      - "It wasn't like lying awake wanting to sleep. I [didn't want to sleep|had things to do]."
      - "I remember feeling sorry for people, [wasting|losing] all those hours in bed."
    cue:
      - "My sleep did something [odd|funny] once before, but [in a good way|that was different]."
      - "There was a time I got [a lot|an awful lot] done at night."
    answers:
      <<: *spell
      how_much: "[Two or three|About three] hours a night, if that."
  past_racing:
    gist: "once had a spell of racing thoughts and rapid speech"
    reflect: "there was a time when your thoughts raced and you couldn't stop talking"
    asked_by: [mania_speed]
    depth: 1
    emotion: neutral
    timing: fixed
    keywords: [racing, raced, fast, talking, thoughts, ideas]
    says:
      - "A couple of years ago I had a [spell|stretch] when my thoughts went so fast my mouth couldn't keep up."
      - "There was a time, a couple of years back, when I [couldn't stop talking|talked non-stop]. People kept telling me to [slow down|take a breath]."
      - "I once had over a week of ideas [pouring in|coming] faster than I could [say them|write them down]."
      - "For a while a couple of years ago my mind was [racing|going at top speed], and I was [jumping|leaping] from one thing to the next. I [loved it|thought it was great]."
      - "I had one [patch|run] where nobody could get a word in with me, and everyone else seemed [so slow|to be in slow motion]. That was a couple of years ago."
    says_test:
      - "Two years or so back my brain was [on fast-forward|like ten channels at once], and it all came [tumbling|gabbling] out."
      - "There was a time I [rattled on|chattered] at such a speed, for days, that people [couldn't follow me|just stared]."
    more:
      - "My thoughts were going so fast back then. I filled [a whole notebook|three notebooks] with ideas. I looked later and I couldn't make sense of [any|half] of it."
      - "I couldn't stop talking in that spell. I left my friend {friend} so many voice messages the [phone|inbox] filled up."
      - "I [lost my voice|went hoarse], I'd talked that much."
      - "Nobody could keep up with me back then. {relative} [took hold of my arm|sat me down] and said, you've changed the subject five times. To me it all joined up."
    cue:
      - "My head hasn't always gone at this speed. [Far from it.|]"
      - "My friend {friend} could tell you about a time I was [a bit much|hard to keep up with]."
    answers: *spell
  past_reckless:
    gist: "spent recklessly and took risks during a high spell"
    reflect: "there was a time when you spent and took risks in a way that wasn't like you"
    asked_by: [mania_risks, impulsivity]
    depth: 2
    emotion: ashamed
    timing: fixed
    keywords: [spent, spending, money, risks, reckless, bought]
    says:
      - "A couple of years ago I had a [stretch|spell] where I spent money I didn't have on {splurge}. [It wasn't like me at all.|It seemed a great idea at the time.]"
      - "There was a time, a couple of years back, when I [went wild|lost all sense] with money. I [maxed out a card|emptied my savings] in days."
      - "I once [blew|went through] my savings on {splurge}, in one [mad|crazy] spell. I didn't think twice."
      - "For a little while a couple of years ago I did [reckless|stupid] things, [one after another|and felt great about it]. Spending, mostly."
      - "A couple of years ago I ran up a [huge|big] debt in no time, on {splurge}."
    says_test:
      - "Two years or so back my brakes [failed|just went] for a bit. I [threw money|splashed out] [left and right|like I was rich], on {splurge} for a start."
      - "I've had one spell of spending as if nothing had [consequences|a price]. My bank [actually called me|froze my card]."
    more:
      - "I threw money around in that spell. I paid for [everyone's dinner|a whole table of strangers] one night. I didn't know their names."
      - "I took silly risks in that spell. I went off to another city with people I'd [just met|met that evening], and didn't tell anyone."
      - "Nobody could stop me spending back then. {relative} tried to take my card off me and I [laughed|just got another one]."
      - "I'd no idea what I was spending back then. When the statement came I thought I'd been [robbed|hacked]. It was all me."
    cue:
      - "I made some [decisions|choices] a couple of years ago that I [can't really explain|still wince at]."
      - "There's a bank statement from a while back I [wouldn't want you to see|can't look at]."
    answers:
      <<: *spell
      how_much: "[Thousands|Several thousand]. I don't like adding it up."
      why: "It all made perfect sense at the time. I was [sure|certain] it would work out."
    variants:
      - {slots: {splurge: "equipment for a business I'd thought up overnight"}}
      - {slots: {splurge: "designer clothes and presents for everyone"}}
      - {slots: {splurge: "flights and fancy hotels"}}
      - {slots: {splurge: "a load of musical instruments I can't play"}}
      - {slots: {splurge: "shares I knew nothing about"}}
  past_grandiose:
    gist: "once had a spell of feeling exceptional and unstoppable"
    reflect: "there was a time when you felt you could do anything"
    asked_by: [mania_confidence]
    depth: 1
    emotion: neutral
    timing: fixed
    keywords: [anything, unstoppable, genius, confident, special, invincible]
    says:
      - "A couple of years ago I had a [spell|stretch] when I [honestly|really] thought I could do anything. I was going to {grand_scheme}."
      - "There was a time, a couple of years back, when I felt [unstoppable|invincible]. I thought I was [a genius|the smartest person in any room]."
      - "I once spent over a week [convinced|certain] I was about to {grand_scheme}. [No doubt at all.|I told everyone.]"
      - "For a while a couple of years ago I felt [special|like I was meant for something huge], as if nothing could go wrong for me."
      - "I had one [patch|run] of [ridiculous|sky-high] confidence, [way|far] past anything normal. That was a couple of years ago."
    says_test:
      - "Two years or so back I was ten feet tall. It [seemed obvious|was plain to me] that I'd {grand_scheme}."
      - "There was a time I [believed|thought] I had gifts nobody else had, and that the world was [about to find out|just about to notice]."
    more:
      - "I was so sure of myself in that spell. I wrote to [some very important people|the heads of big companies], pages and pages. I really expected them to call."
      - "My friend {friend} asked one sensible question about my big plan and I said, you [just can't see it|think too small]."
      - "Back then I thought I'd be famous. I was telling [total strangers|people in the {shop}] to remember my name."
      - "I knew nothing about what I was planning to do, that's the thing. That [didn't seem to matter|never crossed my mind]."
    cue:
      - "I had some [very|pretty] big plans, once."
      - "You wouldn't think it, but there was a time I [wasn't short of confidence|thought a lot of myself]."
    answers: *spell
    variants:
      - {slots: {grand_scheme: "start a company and make millions"}}
      - {slots: {grand_scheme: "write a book that would change the world"}}
      - {slots: {grand_scheme: "run for office and fix the whole country"}}
      - {slots: {grand_scheme: "be famous for an invention of mine"}}
denials:
  mania:
    - "I've never had days on end of being [high|unusually high] or [bursting with energy|wired]."
    - "I've had [good times|happy spells] like anyone, but never a high that was [over the top|out of character]."
    - "I've never been [up|sky high] and full of energy for days at a time."
    - "I don't get [highs|big highs] that last for days. [I never have.|]"
  mania_sleep:
    - "I've never had a time when I didn't need sleep. If I miss it, I [feel it|pay for it]."
    - "I've never gone without sleep and felt great on it."
    - "I've always needed my sleep. I couldn't [skip it for days and be full of energy|run on nothing and feel fine]."
    - "Any time I've been short of sleep I've [been tired|felt it the next day], like anyone."
  mania_speed:
    - "I've never had a spell of talking so fast people couldn't [keep up|follow me]."
    - "Nobody's ever had to tell me to slow down because I was talking too fast for days on end."
    - "I haven't had that [sped-up|speeded-up] thing, with ideas [flying|pouring out] and talking non-stop."
    - "I've never had days of my thoughts racing and my mouth going at top speed."
  mania_risks:
    - "I've never had a [high spell|wild stretch] where I [spent everything|threw money around] or took crazy risks."
    - "There's been no [week or two|period] when I went [on a spree|off the rails] because I felt so good."
    - "<!drug_causes_harm !impulsive> I'm [fairly|pretty] careful, really. I've never gone on a [big spending spree|wild spree]."
    - "<past_high> Even when I was feeling that good, I didn't [spend wildly|do anything reckless]."
  mania_confidence:
    - "I've never felt [unstoppable|invincible], or thought I had special [powers|gifts]."
    - "I've never had a spell of thinking I could do anything."
    - "I haven't had spells of thinking I was [a genius|someone really important][, nothing like that|]."
    - "My confidence has never gone [through the roof|over the top]."
  impulsivity:
    - "I'm not [really|very] impulsive. I [tend to|usually] think before I do things."
    - "I don't [tend to|usually] jump into things and regret them."
    - "I don't [really|often] do things on [a whim|the spur of the moment]."
    - "<!drug_out_of_control !drink_out_of_control !rages> I [generally|mostly] [weigh things up|stop and think] first. I wouldn't call myself reckless."
