findings:
  slow_to_sleep:
    gist: "takes a long time to fall asleep"
    reflect: "you lie awake a long time before sleep comes"
    asked_by: [sleep, sleep_onset]
    depth: 0
    emotion: neutral
    timing: days
    keywords: [sleep, asleep, awake, lie, lying, drop off, bed]
    says:
      - "I [can't|just can't] get to sleep. I go to bed at {bedtime} and [just lie there|lie there wide awake|nothing happens]."
      - "It takes me [ages|forever] to [fall asleep|drop off]. [Something like|It can be|Around] {sleep_latency}."
      - "Getting to sleep is [a real problem|so hard]. The light goes off and I'm [wide awake|suddenly more awake than I've been all day]."
      - "I lie there [tossing and turning|turning over and over] for {sleep_latency} before I [finally|eventually] [fall asleep|go off]."
      - "I'm [in bed|under the covers] by {bedtime}, but sleep [doesn't come|just won't come]. I [stare at the ceiling|lie there with my eyes shut, waiting]."
      - "My {partner_word} {partner} is asleep [straight away|in no time], and I'm [lying there|still lying there] awake [for ages|long after]."
      - "<young> I [literally|honestly] can't fall asleep. I put my phone down and [just lie there|stay wide awake] for, like, {sleep_latency}."
    says_test:
      - "I seem to have [lost the knack of nodding off|forgotten how to nod off]. My head hits the pillow and [that's as far as I get|then it's a long wait]."
      - "There's a [huge|long] gap between going to bed and [actually sleeping|any actual sleep]. [Roughly|I'd guess] {sleep_latency}."
      - "The start of the night is [a battle|a struggle]. My body [won't|refuses to] [switch off and sleep|drop off]."
    more:
      - "I lie there trying to get to sleep. I try one side, then the other, then I [flip the pillow|stick a leg out]. [Then I start again|Round and round]."
      - "<unwell> I spend so long lying awake. I know [every noise|all the noises] the {home} makes now. [The fridge|The pipes], [a door somewhere|cars going past]."
      - "Sometimes I'm [right on the edge of sleep|nearly asleep], and I [notice|think, here we go], and that wakes me up again."
      - "I've tried [counting backwards|those rain sounds|breathing slowly] to get to sleep. I just end up [bored and awake|awake and doing that]."
      - "<unwell> [The other night|One night last week] I gave up and [sat in the kitchen|folded laundry] for a bit. Went back to bed, [same thing|no different]."
      - "<!unwell> Some nights I drop off [fine|well enough]. It's worse when I've had a lot on."
      - "<!unwell> Being slow to drop off is a nuisance, but I get through the next day [all right|okay]."
    answers:
      how_long: "[Around|Something like|Usually] {sleep_latency} before I [fall asleep|drop off]."
      how_much: "I [end up with|probably get] about {sleep_hours} hours, [all told|in the end]."
      why: "I [just don't|can't seem to] [wind down|switch off]. The harder I try, the more awake I [get|am]."
  broken_sleep:
    gist: "wakes in the night or too early and cannot get back to sleep"
    reflect: "you keep waking up and can't get back to sleep"
    asked_by: [sleep, sleep_waking]
    depth: 0
    emotion: neutral
    timing: days
    keywords: [wake, waking, awake, night, early, sleep, broken]
    says:
      - "I [keep waking|wake] up in the [night|middle of the night], and then I [can't get back to sleep|just lie there]."
      - "I can't stay asleep. I'm awake [in the small hours|while it's still the middle of the night], and [that's me done|it's so hard to go back off]."
      - "My sleep's [all broken up|in bits and pieces]. I [wake, doze and wake again|keep waking up], and it adds up to about {sleep_hours} hours."
      - "I wake up [way|far|much] too early, long before I [need to|want to], and I can't [get back to sleep|drop off again]."
      - "I [don't|can't] sleep through like I used to. My eyes [just open|ping open] in the night and I'm [wide|completely] awake."
      - "I [keep waking|wake up] in the night, and I lie [really|very] still so I don't disturb my {partner_word} {partner}. I can't get back to sleep."
      - "<older> I know people sleep lighter as they get older, but I'm [waking|wide awake] in the night and [staying awake|not getting back to sleep]. [This is different|It's not the same thing]."
    says_test:
      - "My nights are [really|so] patchy. I [surface|come round] and then I'm [stuck awake|up for ages]."
      - "I'd [give a lot for|love] a run of unbroken nights. Sleep [runs out on me|just stops] [partway through|long before morning]."
      - "I see [a lot|far too much] of the early hours. Something [pulls|jolts] me out of sleep and [won't let me back|that's the end of it]."
    more:
      - "I [often|usually] wake around [three|half past three|four]. I can [pretty much|nearly] guess the time without looking."
      - "<!nightmares> Nothing wakes me, like [a noise|needing the bathroom]. I'm [just|simply] awake."
      - "Once I've woken I just lie there. I [hear|lie there and hear] [the birds start up|the first traffic go by], and I think, well, that's that."
      - "[Sometimes|Now and then] I do drift off again, right [before|when] it's time to get up. That's [almost worse|the cruel bit]."
      - "It's lonely, being awake in the night. I've [stood|ended up] at the window [in the dark|with a glass of water], looking to see if anyone else has a light on."
    answers:
      how_much: "About {sleep_hours} hours, if you add [it all up|the bits together]."
      how_long: "I can be awake [an hour or more|a good hour]. Sometimes I don't get back to sleep at all."
      why: "I can't [put my finger on|be sure of] any one reason. I just don't seem to [go deep enough|stay under]."
  oversleeping:
    gist: "sleeps far more than usual"
    reflect: "you're sleeping far more than you used to"
    asked_by: [sleep]
    depth: 0
    emotion: neutral
    timing: days
    keywords: [sleep, sleeping, too much, bed, nap, hours]
    says:
      - "I'm sleeping [too much|far too much|way more than I used to]. [Something like|It's about] {sleep_hours} hours, and I could [do more|keep going]."
      - "All I [want to|seem to] do is sleep. I sleep all night and then I [nap|doze off] in the day [as well|too]."
      - "I [sleep and sleep|can't stop sleeping]. If nothing [gets me up|wakes me], I [just carry on|don't wake up]."
      - "I can't [get myself|seem to get] out of bed. I [wake up, roll over and I'm gone again|keep going back to sleep], even after a [long|full] night."
      - "I'm getting {sleep_hours} hours of sleep, which is [ridiculous|a lot] for me. I never [needed|used to need] that much."
      - "My {partner_word} {partner} [says|keeps saying] I'm always asleep. [It's true|That's fair], I'm sleeping [far|so much] more than I did."
      - "<student> I'm sleeping so much I [go straight through|don't even hear] my alarms. [Whole mornings|Big chunks of the day] just go."
    says_test:
      - "I'm [basically|practically] hibernating. Give me [any|half a] chance and I'm [back under the covers|out cold]."
      - "[A huge|A silly] amount of my life is spent [unconscious|in bed with my eyes shut] now. Far more than [anyone needs|is normal for me]."
      - "My nights have [got|been getting] longer and longer, and I [top them up with|still end up taking] naps."
    more:
      - "I lay down for [ten minutes|a minute] [the other afternoon|last Sunday] and when I woke up it was dark."
      - "I can't get myself to wake up. I set [three|four|several] alarms. I [turn them off|must turn them off] without [knowing|really waking up]."
      - "You'd think I'd feel [great|wonderful] on all that sleep. I just wake up [groggy|thick-headed]."
      - "My friend {friend} [rang|called] in the middle of the day and I had to [pretend|make out] I hadn't been asleep."
      - "I [catch myself|find myself] working out [how soon|when] I can go back to bed, and I've only just got up."
    answers:
      how_much: "[About|Around] {sleep_hours} hours, [and I could do more|give or take]."
      how_long: "It comes to [about|around] {sleep_hours} hours [in a day|altogether]."
      why: "My body just [seems to want it|keeps asking for it]. And it's [easier|simpler] than being up, [I suppose|if I'm honest]."
  sleep_preoccupied:
    gist: "dreads bedtime and frets about sleep"
    reflect: "sleep itself has become a worry, and you dread going to bed"
    asked_by: [sleep_habits, worry, night_thoughts]
    depth: 0
    emotion: anxious
    timing: days
    keywords: [sleep, bed, bedtime, clock, dread, night]
    says:
      - "I spend the [evening|time before bed] dreading the night. Then I lie there [thinking|wondering], [am I ever going to sleep|is it going to be another bad one]?"
      - "I [worry|fret] about sleep itself, before bed and in it. Lying awake, all that goes through my mind is [the time|the clock] and how much I can still get."
      - "I [plan|arrange] my whole evening around sleep. Then I'm lying there, and the only [thought|thing] in my mind is, [I have to sleep|why am I still awake]."
      - "I get [nervous|worked up] as it gets near {bedtime}, [worrying|fretting] that I won't sleep. When I'm lying awake it's all I think about."
      - "I go to bed worrying and I can't stop looking at the [clock|time]. I [keep|lie there] thinking about what tomorrow will be like if I don't sleep."
      - "<working> Every evening I'm [worrying|fretting] about whether I'll sleep. I lie awake thinking about how I'll [manage|get through the day] at {workplace} if I don't."
      - "My {partner_word} {partner} says [time for bed|goodnight] and my [heart sinks|stomach drops]. I lie there [worrying|getting in a state] about whether I'll sleep."
    says_test:
      - "Bedtime feels like [an exam|a test] I'm about to fail. Lying awake, what goes through my mind is, [here we go again|tomorrow's ruined], I'm not going to sleep."
      - "From the evening on I'm doing [sums|arithmetic] about sleep. I lie awake with my mind on how many hours [are left|I might still get]."
      - "Just seeing [my pillow|the bedroom door] makes me [uneasy|nervous] now. Once I'm lying there, my only thought is whether sleep's going to come."
    more:
      - "I can't stop checking the time in bed. I turned the clock to face the wall. [Then I just|Now I] [check my phone instead|reach over and turn it back]."
      - "I've read [everything|every article] there is about sleep. All it's done is [tell me how bad it is to go without|give me more rules]."
      - "I'd try anything to sleep. I've bought [a new pillow|an eye mask|earplugs], [blackout curtains|lavender spray], [all of it|you name it]."
      - "The first thing I do in the morning is [add up|work out] how much sleep I got. [That number|The answer] decides what sort of day I expect."
      - "If my friend {friend} mentions having slept well, I'm [honestly|actually] jealous. I want to ask [how it's done|exactly how]."
    answers:
      how_much: "I [get|make it] about {sleep_hours} hours. I [keep count|could tell you for every night this week]."
      why: "Because I know what a bad night's like. And [the more it matters|the more I need it], the [worse|more wound up] I get."
  poor_appetite:
    gist: "has little appetite"
    reflect: "you've lost your appetite and eating is an effort"
    asked_by: [appetite, eating]
    depth: 0
    emotion: neutral
    timing: days
    keywords: [appetite, hungry, food, eat, eating, meals]
    says:
      - "I'm [just not|never really|not] hungry. I [have to make myself|force myself to] eat something."
      - "My appetite's [gone|pretty much gone|disappeared]. I have a few [bites|mouthfuls] and [I've had enough|push the plate away]."
      - "I [forget|keep forgetting] to eat. It gets to [the evening|late afternoon] and I realise I [haven't wanted anything|never got hungry]."
      - "Food doesn't [appeal|tempt me] [at all|any more]. I eat because I know I [should|have to], not because I want it."
      - "I [pick at|just pick at] my food now. I'm not trying to eat less, I just [don't feel like it|have no appetite]."
      - "<uk> I've gone [right|completely] off my food. I don't fancy [anything|a thing], even [stuff|things] I normally love."
      - "My {partner_word} {partner} [puts|will put] a plate in front of me and I [move it around|can hardly touch it]. I've got no appetite."
    says_test:
      - "Meals have [become|turned into] a chore. My stomach [never asks for anything|doesn't seem interested]."
      - "Everything tastes like [cardboard|nothing], so I [leave|end up leaving] most of it."
      - "I open the fridge, [look|stand there], and shut it again. There's [nothing|never anything] I could face eating."
    more:
      - "I made [some toast|a sandwich] the other day and found it [hours later|that night] with one bite out of it."
      - "I'm just not hungry. I [keep throwing|have to throw] food away. I buy what I always did and it [goes bad|just sits there]."
      - "[Soup|Cereal|Yoghurt] is about the easiest thing to eat. Anything I have to [chew much|really chew] seems to [take forever|go on and on]."
      - "No food appeals. I went round the {shop} [looking for|trying to find] one thing I wanted, and came out with [crackers|bananas|milk]."
      - "I've no appetite even for treats. {relative} brought over something I've always [loved|liked]. I said I'd have it later, and [I never did|it's still there]."
    answers:
      how_much: "[Maybe|About] half what I used to eat. [One small meal and some bits|A few bites here and there]."
      why: "It isn't on purpose. The hunger just [doesn't turn up|never comes]."
  comfort_eating:
    gist: "has a bigger appetite and eats for comfort"
    reflect: "you're eating more than you did, partly for comfort"
    asked_by: [appetite, eating]
    depth: 0
    emotion: ashamed
    timing: days
    keywords: [appetite, eating, hungry, comfort, snack, food, more]
    says:
      - "I'm eating [more|a lot more|quite a bit more] than I used to. It's comfort, [I think|mostly|I suppose]."
      - "My appetite's gone [up|right up]. I'm [always|forever] [snacking|picking at something], [bread|chocolate|cheese] mainly."
      - "I [keep wanting|crave] [sweet things|bread and pasta|heavy food]. I eat and [before long|a bit later] I'm hungry again."
      - "I've been comfort eating. [Bits and pieces|A little something] all through the [day|evening], on top of meals."
      - "I [seem to be|feel] hungry [all the time|so much more]. I have seconds now, [which I never did|and I never used to]."
      - "<uk> I [keep going back to|can't walk past] the biscuit tin. I'm eating [far|a lot] more than I did, just for the comfort."
      - "<us> I [keep reaching for|snack on] [cookies|chips|ice cream] because it feels good for a minute. I'm eating [way|a lot] more than I did."
    says_test:
      - "Food's become my [little treat|way of soothing myself], so my portions have [crept up|got bigger]."
      - "I graze. I'm in and out of the kitchen [looking for|after] something [nice|to nibble], far more than before."
      - "I turn to the fridge when I want [cheering up|a lift], and I've been [turning to it|doing that] a lot."
    more:
      - "<!binges> I don't eat [huge amounts|a mountain of food] in one go. It's [toast|a bowl of cereal], and then a bit later [something else|a bit of chocolate]."
      - "I snack most [in the evenings|after dinner]. I like having something [in my hand|to chew on] in front of the {tv}."
      - "Eating [cheers me up|helps], for about as long as I'm chewing."
      - "I keep wanting something sweet. I go to the {shop} for [milk|one thing] and come out with [cake|pastries|chocolate] as well."
      - "It's never [salad|an apple] I want. It's [warm|soft], beige [food|stuff]."
    answers:
      how_much: "[Bigger helpings|Seconds at dinner] and [two or three|a few] extra snacks. It's spread over the day."
      why: "It's [soothing|comforting], [I suppose|I think]. It's an easy way to feel [a bit|slightly] better."
  weight_loss:
    gist: "has lost weight without trying"
    reflect: "you've lost weight without meaning to"
    asked_by: [weight]
    depth: 0
    emotion: neutral
    timing: fixed
    keywords: [weight, lost, thinner, loose, clothes, lighter]
    says:
      - "I've lost {weight_change}, and I [haven't been trying|wasn't trying to|didn't mean to]."
      - "My clothes are [hanging off me|all loose|too big now]. I've lost weight without [trying|meaning to]."
      - "The weight's been [coming|dropping] off me. It's {weight_change}, [I think|as far as I can tell], and I'm not on a diet."
      - "I've [got|been getting] thinner. [Not on purpose|I didn't set out to], it's just [happened|gone]."
      - "I [got on the scales|weighed myself] and I was down {weight_change}. [That surprised me|I wasn't expecting that]."
      - "My {partner_word} {partner} [noticed|pointed out] I'd lost weight before I did. I [haven't been|wasn't] [dieting|trying to]."
      - "<working> Someone at {workplace} asked [what diet I was on|how I'd lost the weight]. I [haven't done anything|hadn't been trying], it's just come off."
    says_test:
      - "There's [less of me than there was|a bit less of me these days], and [not by choice|it wasn't the plan]."
      - "I've had to [take my belt in|tighten my belt]. I seem to be [shrinking|getting lighter] [all by myself|without doing anything]."
      - "I'm {weight_change} lighter than I was, [through no effort of mine|and I never asked to be]."
    more:
      - "The weight loss shows in my clothes. I [keep having|have] to [hitch|pull] my jeans up. They [used to be snug|fitted fine before]."
      - "People can see I'm thinner. My friend {friend} [said I looked well|told me I looked good], and I didn't know what to say. [I hadn't done anything|It's not an achievement]."
      - "The weight loss shows in my face. I saw [a photo|myself in a window] and thought I looked [drawn|a bit hollow]."
      - "The weight's come off [gradually|slowly]. I didn't [notice|take it in] until I put on something I hadn't worn in a while."
      - "My [watch|watch strap] [slides around|is loose] now. [Funny|Odd], the places you lose weight from."
    answers:
      how_much: "I've lost {weight_change}, [I think|give or take]."
      onset: "It's [come off|gone] gradually, since all this started {since} ago."
      how_long: "It's been [coming off|going down] slowly for {since}."
      how_often: "It's not up and down. It's just [gone|crept] steadily down."
      why: "I [haven't|really haven't] been trying. I [assume|suppose] it's tied up with [everything else|the rest of it]."
  weight_gain:
    gist: "has put on weight"
    reflect: "you've put on weight since this began"
    asked_by: [weight]
    depth: 0
    emotion: ashamed
    timing: fixed
    keywords: [weight, gained, put on, heavier, tight, clothes]
    says:
      - "I've [put on|gained] {weight_change}. [It's crept up on me|I didn't notice at first]."
      - "My clothes are [getting tight|all too tight|not fitting]. I've [definitely|obviously] [put on|gained] weight."
      - "My weight's [gone|been going] up. It's {weight_change}, [I think|last time I looked]."
      - "I'm heavier than I was [before all this|when this started]. [I can feel it|It's noticeable], [round the middle mostly|especially in my face]."
      - "I [got on the scales|weighed myself] and I was up {weight_change}. I [got off and tried again|thought the scales were broken]."
      - "<working> I've [put on|gained] enough weight that my work clothes [hardly|don't really] [fit|fasten]."
      - "I've [put on|gained] weight. My {partner_word} {partner} [hasn't said anything|is too kind to mention it], but I [know|can tell]."
    says_test:
      - "There's [more of me than there was|a bit more of me these days]. I've [gone up|had to go up] a size."
      - "I've [filled out|got bigger], by {weight_change}. [Waistbands dig in now|Nothing buttons up like it did]."
      - "I've had to let my belt out. The pounds have [piled|sneaked] on."
    more:
      - "Since I put the weight on I [live in|keep wearing] the same [couple of|few] stretchy things, because they still fit."
      - "I [blamed|was blaming] the washing machine at first. I [really|honestly] thought things had shrunk, not that I'd got bigger."
      - "The extra weight shows. My friend {friend} [sent|showed] me a photo and I [was surprised|did a double take]. My face is [rounder|fuller]."
      - "I [don't want|haven't wanted] to buy bigger clothes. That [feels like|would be] admitting the weight's staying."
      - "My weight was [steady|the same] for years before this, so I [do notice the change|know I'm not imagining it]."
    answers:
      how_much: "I've [put on|gained] {weight_change}, [I think|give or take]."
      onset: "It's [gone on|crept up] gradually, since all this started {since} ago."
      how_long: "It's been [creeping|going] up for {since}."
      how_often: "It's not up and down. It's just [gone|crept] steadily up."
      why: "I'm [not sure|not certain]. I [assume|suppose] it's tied up with [everything else|the rest of it]."
  fatigue:
    gist: "is tired and lacks energy"
    reflect: "you're worn out, and everything takes more energy than you have"
    asked_by: [energy]
    depth: 0
    emotion: neutral
    timing: days
    keywords: [tired, energy, exhausted, drained, worn out, effort]
    says:
      - "I'm [exhausted|worn out|so tired]. [Everything|Every little thing] [takes so much effort|feels like hard work]."
      - "I've got no energy. I [start the day|get up] tired and [it goes downhill from there|I stay tired]."
      - "I feel [drained|wiped out|completely drained], even when I [haven't done anything|have hardly done a thing]."
      - "I'm [dragging|flagging] by the middle of the day. My arms and legs feel [heavy|tired]."
      - "I'm tired in a way that [resting|sitting down] doesn't [fix|touch]. I [run out of steam|have nothing left] so quickly."
      - "<uk> I'm [shattered|knackered|absolutely shattered]. I haven't got the energy [I had|for the simplest things]."
      - "<young_children> I know anyone with kids is tired, but this is [different|something else]. I've got [no energy at all|nothing in the tank]."
      - "I've been [more tired than usual|low on energy]. I [notice it|feel it] most in the afternoon."
    says_test:
      - "My battery [never charges|won't charge] [properly|all the way]. I'm running on [empty|fumes]."
      - "I've got no [stamina|get-up-and-go]. [One errand|The smallest job] and I need [to sit down|a rest]."
      - "I feel [weary|done in] [right through|to my bones], like [I'm getting over the flu|I've just moved house]."
    more:
      - "<unwell> I get tired so fast. I carried the bags in from the {shop} and had to sit down before I could [unpack|put anything away]."
      - "<unwell> I've got so little energy. I [look at|see] a flight of stairs and [have to talk myself into it|actually sigh]."
      - "[Mid-afternoon|About three o'clock] I could [put my head down on the nearest table|lie down on the floor], wherever I am."
      - "<unwell> I [ration|have to ration] my energy. If I do one thing in the morning, I know I'll pay for it [later|all afternoon]."
      - "<unwell> I'm too tired for the smallest things. I'll [sit there|stay put] [thirsty|wanting a glass of water] because the kitchen [seems|feels] too far."
      - "<!unwell> I'm tired, but I still get through what I need to. I just [yawn my way through it|want a sit-down sooner]."
      - "<!unwell !slow_thyroid> I perk up when there's something [good|interesting] going on. It's the dull parts of the day that drag."
      - "<!unwell> I've been [turning in|heading for the sofa] a bit earlier than I used to."
      - "I [yawned|caught myself yawning] right in the middle of something {friend} was telling me."
      - "<unwell> The tiredness makes me a bit lazy. I [take the easy option|sit down] more than I did. It's small things like that."
    answers:
      how_long: "[A good part of the day|Hours at a time], when it's there. The afternoon's the worst."
      why: "I [don't know|wish I knew]. I'm not doing [anything like|nearly] enough to be this tired."
  slowed:
    gist: "moves and speaks noticeably more slowly"
    reflect: "you've slowed down, enough for other people to notice"
    asked_by: [psychomotor]
    depth: 0
    emotion: neutral
    timing: days
    keywords: [slow, slowed, slowly, slower, moving, speaking]
    says:
      - "I've [slowed|really slowed] down. Walking, talking, [everything|all of it]. My friend {friend} has [noticed|mentioned it]."
      - "I [feel like I'm|seem to be] [moving|going around] in slow motion. [People have noticed|Other people can see it]."
      - "It takes me [longer|so long] to get my words out. People [finish my sentences|think I haven't heard them]."
      - "Everything I do is slower. [Getting dressed|Putting my shoes on] takes [ages|forever], and I can't [speed up|hurry] even when I try."
      - "{relative} [says|told me] I [talk|speak] more slowly than I did, and move slower too. [I think that's right|I can feel it]."
      - "My {partner_word} {partner} [keeps having|has] to stop and wait for me when we're walking. I've [got|become] so slow."
      - "<working> I'm moving so slowly that people at {workplace} have [noticed|asked if I'm all right]."
    says_test:
      - "Moving about is like [wading through mud|walking underwater]. My body [lags|drags] behind, and [it shows|people comment]."
      - "There's a [delay|lag] on me. Someone [speaks|asks me something] and there's a [long|big] gap before [I answer|anything comes out]."
      - "I'm stuck in [first|a low] gear. I [shuffle|plod] where I used to [stride|march along]."
    more:
      - "I'm slow to answer people. On the phone my friend {friend} [keeps saying|will say], 'Are you still there?' I am. I'm [getting to it|about to answer]."
      - "At the {shop} I took so long [paying|packing my bag] that the person behind me [sighed|changed lines]."
      - "People [overtake|go past] me in the street now. I used to be the one [doing the overtaking|weaving round everyone]."
      - "I slow down to a stop sometimes. I [noticed|realised] I'd been [sitting|standing there] with one arm in my [coat|sleeve] for I don't know how long."
      - "You've probably [noticed|already noticed] how slow I am. This is me [trying|going as fast as I can]."
    answers:
      why: "I'm not doing it on purpose. I tell myself to [hurry up|get a move on] and [nothing happens|my body doesn't]."
  poor_concentration:
    gist: "has trouble concentrating"
    reflect: "it's hard to keep your mind on anything"
    asked_by: [concentration]
    depth: 0
    emotion: neutral
    timing: days
    keywords: [concentrate, concentration, focus, attention, forget, mind, distracted]
    says:
      - "I can't [concentrate|focus]. I read the same [line|paragraph] over and over and [it doesn't go in|none of it sticks]."
      - "My concentration's [shot|terrible|gone]. I [lose track|drift off] in the middle of [things|conversations]."
      - "I can't keep my mind on anything. I'll have the {tv} on and [couldn't tell you what happened|realise I've missed the whole thing]."
      - "I [keep forgetting|lose track of] what I'm doing. My [attention|mind] just [wanders off|slides off things]."
      - "My head's [so|really] [foggy|fuzzy]. I can't [focus|think straight], and even small decisions [stump me|take me ages]."
      - "<working> I can't [focus|concentrate], at {workplace} or at home. People tell me things and [they don't go in|I have to ask again]."
      - "<student> I sit down to [study|do my reading] and I can't [focus|take it in]. I get to the bottom of the page with [no idea what it said|nothing]."
    says_test:
      - "I've got a [brain|head] like a sieve lately. Things go in one ear and [out the other|straight out again]."
      - "I [zone|tune] out without meaning to. Following [anything|a story or a set of instructions] to the end is [beyond me|a real struggle]."
      - "I'm [so|really] [scattered|scatterbrained]. I start one thing, get [distracted|sidetracked], and [lose the thread|can't find my place again]."
    more:
      - "I found my [keys|phone] in the [fridge|bathroom cabinet] the other day. [I've no memory of putting anything there|I'd been looking for ages]."
      - "My friend {friend} told me a whole story and then asked what I thought, and I had to [admit I'd missed it|bluff]."
      - "I can't think clearly enough to decide things. I stood in the {shop} trying to choose between two kinds of [bread|soap|rice], and in the end I [left without either|just grabbed one]."
      - "Nothing stays in my head. I write [lists|everything down] now. Then I [forget to look|lose the bit of paper]."
      - "I can't keep my mind on anything. I've [started|gone back to] the same episode [three|four] times. I still don't know who [anyone is|did what]."
    answers:
      how_long: "I can [manage|stick with something for] [five or ten minutes|a few minutes], and then I've drifted."
      why: "There doesn't seem to be [room|any space] in my head. I used to be [pretty sharp|fine with that sort of thing]."
denials:
  sleep:
    - "<!nightmares !sleep_preoccupied> I sleep [fine|all right|pretty well], [mostly|on the whole]. About {sleep_hours} hours."
    - "<!nightmares !sleep_preoccupied> Sleep [isn't|hasn't been] [a problem|much of an issue]. I go to bed around {bedtime} and I'm up at {wake_time}."
    - "I get [enough|a decent amount of] sleep, [most nights|as a rule]. Not too much, not too little."
    - "I get [about|around] {sleep_hours} hours' sleep, which is [enough|all right] for me."
    - "I'm in bed [about|around] {bedtime} and up at {wake_time}, and I'm asleep for [most of|the bulk of] that."
    - "<!nightmares !sleep_preoccupied> My sleep's [about|much] the same as ever. I have the odd [bad|late] night, [like anyone|that's all]."
    - "<!nightmares !sleep_preoccupied> I've always been a [decent|fairly good] sleeper, and [I still am|that's held up]."
    - "<!nightmares !sleep_preoccupied> I [usually|generally] get my {sleep_hours} hours, and that [does me|is about right for me]."
    - "<nightmares> Apart from the nightmares, I get to sleep all right and I get about {sleep_hours} hours."
  sleep_onset:
    - "I [fall asleep|drop off] [easily enough|fairly quickly]. [Maybe|About] {sleep_latency}."
    - "<!sleep_preoccupied> Getting to sleep [isn't a problem|isn't hard for me]. It takes [around|about] {sleep_latency}."
    - "Once the light's off I'm [usually|generally] [asleep|gone] [before long|pretty soon]."
    - "I don't lie awake at the start of the night, [as a rule|not usually]. I'm asleep in {sleep_latency} or so."
    - "<!sleep_preoccupied> I can fall asleep [fine|without much trouble]."
    - "I [go to bed|turn in] about {bedtime} and it doesn't take me long to [drop off|get to sleep]."
  sleep_waking:
    - "<!nightmares> Once I'm asleep I [tend to|usually|mostly] stay asleep."
    - "<!nightmares> If I [do wake|wake up] in the night, I [go back to sleep|drop off again] [easily enough|before long]."
    - "I'm not awake for good [too early|hours before I need to be], [as a rule|not usually]. I get up at {wake_time} or thereabouts."
    - "I'm not lying awake for [hours|long stretches] in the [middle of the night|early hours], [as a rule|most nights]."
    - "<!nightmares> Staying asleep [isn't a problem|isn't something I struggle with], [most nights|on the whole]."
    - "<!nightmares> I might [stir|get up for the bathroom] once, but I'm not lying awake in the [small|early] hours."
    - "<!nightmares> I [generally|mostly] sleep through till morning, once I've [gone off|got to sleep]."
    - "<nightmares> A bad dream can wake me, but I do get back to sleep, and I don't wake too early."
  appetite:
    - "<!binges> My appetite's [fine|normal|the same as ever]. I get hungry [when I should|at the usual times]."
    - "<!binges> I haven't [gone off food|lost my appetite], and I'm not [hungrier than usual|any hungrier] either."
    - "<!binges !purges> I still [like|feel like] my meals. [No change there|That's no different]."
    - "<!binges> There's [nothing wrong with|been no real change in] my appetite, [that I've noticed|as far as I can tell]."
    - "<!binges> I'm [about|just] as hungry as I [ever was|always was], [no more, no less|I'd say]."
    - "<!binges> Appetite-wise I'm [okay|much the same]. Come [dinnertime|lunchtime], I'm ready to eat."
    - "My hunger at mealtimes hasn't really changed. I haven't gone off food."
    - "<binges> The binges aren't about hunger. My actual appetite's [much the same|no different]."
  weight:
    - "My weight's [about|much|pretty much] the same as [it was|usual]."
    - "My clothes fit [the same|like they always did], so I don't think my weight's [changed|moved]."
    - "I haven't [lost or gained|gained or lost] [anything|any weight] to speak of."
    - "My weight goes up and down [a little|a tiny bit], but it [always has|ends up in the same place]."
    - "Weight-wise I've been [steady|fairly steady], [as far as I know|I think]."
    - "Nobody's said I look [thinner or heavier|any different in size], and I haven't noticed [a change|it either]."
  energy:
    - "My energy's [okay|all right|not bad]. I [can|usually] get through the day."
    - "I get tired [after a long day|when I've done a lot], but [only the normal amount|no more than you'd expect]."
    - "I've got [enough|about my usual] energy, [mostly|on the whole]."
    - "<!oversleeping> I wouldn't say I'm [exhausted|worn out]. Tiredness isn't [really the issue|a big thing for me]."
    - "<!oversleeping !slowed> Energy-wise I'm [much the same as ever|holding up], [actually|I think]."
    - "<!oversleeping !slowed> I'm not [dragging myself around|short of energy]. If something needs doing, I've got the [strength|stamina] for it."
  psychomotor:
    - "I [move|walk] and talk at [my usual|the same old] [speed|pace], as far as I know."
    - "Nobody's [said|told me] I've slowed down, and I haven't [noticed it|felt it] myself."
    - "I don't think I'm any slower than I [was|used to be], [moving or talking|in how I move or speak]."
    - "I haven't slowed down. I [keep up with|can keep up with] people [fine|the same as ever]."
    - "My words come out at the [normal|usual] [rate|speed], and I get around [like I always did|no slower]."
    - "Being slowed down isn't something I've [noticed|had], [really|to be honest]."
  concentration:
    - "My concentration's [fine|okay|all right]. I can [follow|stick with] things when I need to."
    - "I can [focus|concentrate] [well enough|as well as I ever could], and my memory's [no worse|the same]."
    - "<!anhedonia> I can get through [a book|a film|a long article] and [take it in|tell you what happened]."
    - "I forget the odd [name|thing], [like anyone|but I always have]. Focusing isn't [a problem|an issue]."
    - "<!work_trouble> Keeping my mind on [a job|what I'm doing] [isn't hard|is something I can still do], [mostly|on the whole]."
    - "I haven't noticed any [trouble|change] with [focusing|concentrating] or making decisions."
