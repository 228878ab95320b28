# No calorie or body-weight figures, and nothing that could serve as a tip.
findings:
  restricts_food:
    gist: "strictly limits food to control weight"
    reflect: "you keep a very tight limit on what you let yourself eat"
    asked_by: [restriction, eating, diet, appetite]
    depth: 1
    emotion: anxious
    timing: days
    keywords: [rules, restrict, limit, skip, eat, food, allow]
    says:
      - "I [keep|try to keep] what I eat [very small|to as little as I can], on purpose. It's to [keep my weight down|control my weight]."
      - "I've got [a lot of|very strict] rules about food, to keep my weight down. [I let myself eat fruit, vegetables and not much else.|It's mostly soup and salad, and only a little.]"
      - "I do get hungry, I just don't let myself eat, so I won't gain weight. I [skip|miss] meals, and get by on fruit and [soup|salad]."
      - "I [count|keep track of] everything I eat, because of my weight. It's very little, fruit and vegetables mostly, and the limit [keeps getting lower|only ever goes down]."
      - "I've cut out [most|more and more] foods, so I won't gain weight. I'm down to fruit, [soup|salad] and yoghurt, and [a lot|much] less of those than I let on."
      - "On a typical day I eat some fruit, and then [soup|salad] or vegetables in the evening. I keep it that small on purpose, because of my weight."
    says_test:
      - "Food's something I [ration|have to earn]. I [hold myself|stick] to a tiny allowance, fruit and [soup|salad] mostly, however hungry I am."
      - "What started as [a diet|eating healthily] has [shrunk and shrunk|got tighter and tighter], and now a normal meal is [out of the question|off limits]."
      - "What I eat in an ordinary day comes down to [an apple|a yoghurt] and some [soup|vegetables]. I won't allow myself more, in case I gain."
    more:
      - "My friend {friend} [brought|turned up with] cake and I [made an excuse|talked my way out of it]. I thought about that cake all afternoon."
      - "I can spend [half an hour|ages] in the {shop} reading labels and come out with [almost nothing|the same three things]."
      - "If someone else has cooked a meal and I don't know what's in it, I [can't touch it|just can't]."
      - "I think about food [all day|constantly]. I [look at recipes|watch cooking shows] for things I'd never eat."
      - "What I eat on a typical day is fruit, maybe a yoghurt, then [soup|salad] in the evening. No bread, no real meals."
    cue:
      - "I'm [careful|quite particular] about food. [That's all.|Some people would say too careful.]"
      - "Mealtimes are [a bit complicated|not simple] for me."
      - "I've got [a lot of|quite a few] rules about eating."
      - "I've got good at [getting out of|dodging] meals."
      - "People [go on at me|keep on] about how little I eat."
      - "I feel [better|more in control] on days I haven't eaten much."
    answers:
      why: "It's the one thing I feel [in control of|I can get right]."
      how_much: "I'd rather not give you numbers. [Not much.|Less than anyone I know.]"
  underweight:
    gist: "has become so thin that others are alarmed"
    reflect: "you've lost enough weight that people around you are frightened"
    asked_by: [weight]
    depth: 1
    emotion: neutral
    timing: fixed
    keywords: [thin, weight, underweight, lost, worried, skinny]
    says:
      - "I've lost [a lot of|quite a bit of] weight. People [keep saying|tell me] I'm too thin, [but I don't see it|though I think they're exaggerating]."
      - "{relative} [says|thinks] I'm [dangerously|far too] thin. My weight has [gone down|dropped] a lot, I'll admit that."
      - "Apparently I'm underweight. Everyone's [making a big fuss|very worked up] about it."
      - "My weight's [the lowest it's been|lower than it's ever been] in my adult life. It [seems to scare|frightens] other people more than me."
      - "I've got [a lot|much] thinner. [Nothing fits|My clothes hang off me], and people have started [saying I look ill|looking worried]."
    says_test:
      - "The word people use is [skeletal|gaunt]. I've [dropped several sizes|shrunk a fair bit], but it doesn't look that way to me."
      - "There's [a lot|much] less of me than there was, enough that my friend {friend} [got upset|was shocked] at the sight of me."
    more:
      - "{relative} hugged me and [started crying|went quiet], and said, I can feel all your bones."
      - "When I first lost weight, everyone said I looked great. Then they [stopped saying it|started saying other things]."
      - "There's not much padding on me. Hard chairs hurt now. I [have to sit on|need] a cushion."
      - "I go [dizzy|light-headed] if I stand up too fast. I [just hold on to something|wait and it passes]."
    cue:
      - "People keep [commenting on|making remarks about] how I look. I wish they wouldn't."
      - "{relative} [has a thing|keeps going on] about my size."
    answers:
      how_long: "My weight's been going down for {since}."
      how_much: "I'd rather not say the number. [A few clothes sizes.|Enough that people notice.]"
      onset: "It's been going down for {since}."
      why: "I [suppose|guess] I don't eat as much as other people."
  fears_weight_gain:
    gist: "is intensely afraid of gaining weight"
    reflect: "the thought of gaining weight terrifies you"
    asked_by: [body_image]
    depth: 2
    emotion: anxious
    timing: days
    keywords: [gain, gaining, weight, fat, terrified, afraid]
    says:
      - "I'm [terrified|so scared] of [putting on|gaining] weight. [Even a tiny bit.|More than of almost anything.]"
      - "The thought of getting [bigger|fat] makes me feel [sick with fear|panicky]."
      - "I'm [frightened|scared] that if I gain any weight at all, it [won't stop|will just keep going]."
      - "I'm so scared of getting bigger that I'd rather be ill than [put on weight|be heavier]."
      - "Gaining weight is [my worst fear|the thing I dread most]. Whatever people [say|tell me], I feel too big already."
    says_test:
      - "If the scale goes up, even [slightly|by a hair], it's [pure terror|like an emergency]."
      - "I [live in dread of|can't bear the idea of] my body getting any larger. It [scares me stiff|petrifies me]."
    more:
      - "{relative} said I looked [well|healthy], and all I heard was bigger."
      - "Any sign of gaining weight scares me. My [jeans|clothes] felt tight out of the wash and I [had to sit down|nearly didn't go out]."
      - "After a meal I'm sure I can feel the weight [going on|settling on me], right then."
      - "Part of why I put off [coming|getting help] is I thought you'd [weigh me|make me gain weight]."
    cue:
      - "You're not going to weigh me, are you?"
      - "There's one thing I [really|just] couldn't stand to have change, about my body."
    answers:
      why: "It'd mean I'd lost control, and everyone [could see|would be able to see] it."
  judges_self_by_shape:
    gist: "judges their worth by weight and shape"
    reflect: "how you feel about yourself hangs on your weight and shape"
    asked_by: [body_image, self_worth]
    depth: 1
    emotion: ashamed
    timing: days
    keywords: [weight, shape, body, mirror, worth, size]
    says:
      - "How I feel about myself [depends completely on|all comes down to] my weight. [Nothing else really counts.|]"
      - "The scale [decides|tells me] whether I'm [an okay person|any good] that day."
      - "I judge myself on my [shape|body] more than anything. I could do everything else right and it [wouldn't matter|wouldn't count]."
      - "If I feel [big|fat], I feel like a failure [as a person|all round]. [It's that simple.|I can't separate the two.]"
      - "I [can't like myself|don't think much of myself] unless my body's the right size, and it never is."
    says_test:
      - "My whole opinion of me [goes up and down with|is tied to] how my [clothes fit|waistband feels]."
      - "Other people rate themselves on being kind or clever. I [go by|only look at] [the mirror|my size]."
    more:
      - "I check my reflection in [everything|every window]. [Parked cars, the oven door.|I don't even know I'm doing it.]"
      - "I walk into a room and [straight away|instantly] work out who's thinner than me."
      - "My friend {friend} sent a photo from a really nice day, and all I could look at was my [arms|stomach]."
      - "I can change [five|six] times before going out, and end up in the same baggy thing."
    cue:
      - "I don't get on very well with mirrors."
      - "How I feel about myself [depends on|comes down to] something pretty shallow, [to be honest|really]."
    answers:
      why: "It's something you can measure. And people [were nicer|noticed me] when I was losing."
  binges:
    gist: "has eating binges with loss of control"
    reflect: "there are times you eat a huge amount and can't stop"
    asked_by: [bingeing, eating]
    depth: 2
    emotion: ashamed
    timing: episodes
    keywords: [binge, control, stop, eat, eating, huge]
    says:
      - "I binge. I eat [a huge amount|an enormous amount] in one go and I [can't stop|can't make myself stop]."
      - "[Sometimes|There are times when] I start eating and [lose control|something takes over]. I get through a huge amount, and [keep going|don't stop] until it hurts."
      - "I have these [episodes|times] where I lose control and eat everything in the [kitchen|cupboard], [way|far] past being full."
      - "I can get through days' worth of food in one sitting. I [can't control it|don't feel I have a choice]."
      - "I [get out of control|lose control] around food. It's not [a big dinner|just overeating], it's [packet after packet|one thing after another], all in one go."
    says_test:
      - "A switch [flips|goes] and I'm [shovelling|cramming] in food, [mountains of it|more than you'd believe], with no brakes."
      - "I go into a [sort of trance|kind of daze] and eat and eat, and I only [come round|stop] when there's nothing left."
    more:
      - "A binge will be bread, cereal, [ice cream|chocolate], leftovers, whatever's there. It doesn't even have to be nice."
      - "A binge starts with one [bite|little thing], and I think, well, [I've blown it now|that's today ruined]."
      - "I've gone to the {shop} specially, knowing what I was going to do, and [couldn't turn round|still went]."
      - "The binges are [nearly always|usually] in the evening. While I'm eating my head goes [quiet|blank]."
    cue:
      - "Things with food get a bit out of hand [sometimes|some evenings]."
      - "What people see me eat isn't [the whole story|all of it]."
      - "Once I start eating, [it doesn't always go well|I can't always trust myself]."
      - "There's eating I [only do|do] when nobody's around."
      - "I can't keep certain food in the {home}. It [doesn't last|all goes at once]."
      - "I get through more food some evenings than I'd [like to admit|want anyone to see]."
    answers:
      how_much: "[Three or four|Several] meals' worth, at once."
      how_often: "I binge [at least three or four times a week|three or four times a week at least][, if I'm honest|]."
      how_long: "[An hour or so|About an hour], start to finish."
      why: "It [blots everything out|switches my head off] for a bit. It's not hunger, really."
  binge_shame:
    after: binges
    gist: "binges fast and in secret, and feels disgusted afterwards"
    reflect: "you eat in secret and feel disgusted with yourself afterwards"
    asked_by: [bingeing, guilt, binge_shame]
    depth: 2
    emotion: ashamed
    timing: episodes
    keywords: [disgusted, ashamed, secret, alone, hide, guilty]
    says:
      - "When I binge I do it [alone, in secret|in secret], really fast, and afterwards I'm [ashamed and disgusted with myself|so ashamed of myself]."
      - "I feel [so guilty|guilty and ashamed] about how I eat when nobody's [looking|around]. I keep it secret and [hide|bury] the wrappers."
      - "I [stuff food down|eat] in secret, so fast I don't taste it. Afterwards I [hate myself|feel ashamed and revolting]."
      - "The shame after a binge is [the worst part|awful]. I only do it alone, and I'd [be mortified|never get over it] if anyone saw."
      - "I wait until I'm on my own to binge, and afterwards I [feel disgusting|can't look at myself]. I'm [so|really] ashamed of it."
    says_test:
      - "I [wolf|bolt] food behind a closed door, and afterwards I sit there with the empty packets, ashamed and [loathing myself|sickened by myself]."
      - "My overeating's a [dirty|guilty] secret. It's [hurried|rushed] and hidden, and I feel [vile|filthy] when it's over."
    more:
      - "I hide the binges. I push the empty packets [right to the bottom|down under everything else] when I throw them out."
      - "I was buying food for a binge and I told the cashier I was having [people over|a party]. [Nobody had asked.|She hadn't even asked.]"
      - "{relative} called in the middle of a binge and I [froze|stood there with my mouth full], like I'd been caught stealing."
      - "In front of my friend {friend} I eat [like a normal person|really politely]. I feel such a fraud."
    cue:
      - "There's something I do on my own that I'm [really|pretty] ashamed of."
      - "I wouldn't want anyone [looking through|to see] what I throw out."
    answers:
      why: "Because [a normal person|anyone else] would just stop. That's what I tell myself."
      how_long: "The feeling lasts [into the next day|all night and most of the next day]."
  purges:
    gist: "vomits after eating to avoid gaining weight"
    reflect: "you make yourself sick after eating"
    asked_by: [purging]
    depth: 2
    emotion: ashamed
    timing: episodes
    keywords: [sick, vomit, throw, rid, purge, after]
    says:
      - "I make myself [throw up|vomit] after I've eaten. [Nobody knows.|I've never said that to anyone.]"
      - "When I [think|feel] I've eaten too much, I [get rid of it|bring it back up]. I make myself throw up."
      - "I throw up on purpose, so [I won't gain weight|the food won't count]."
      - "I've been making myself [vomit|throw up] after eating. It was [only meant|supposed] to be the once."
      - "<uk> I make myself sick after [I eat|meals], [when I can't stand having it in me|to undo it]."
    says_test:
      - "Food doesn't always stay down, and that's [my doing|deliberate]. I [go and vomit|take myself off and vomit]."
      - "I [undo|cancel out] what I've eaten [in the bathroom|over the toilet]. [You know what I mean. Vomiting.|I bring it up, I mean.]"
    more:
      - "Making myself sick takes its toll. My throat's [sore|raw] a lot, and the dentist [asked some awkward questions|said something about my teeth]."
      - "Every time I throw up, I [swear|tell myself] it's the last."
      - "I came back from the bathroom once and my friend {friend} asked why my eyes were red. I said [allergies|I'd been sneezing]."
      - "After I've thrown up I'm [shaky|light-headed], and I have to sit on the floor for a [bit|minute]."
    cue:
      - "I have a way of [dealing with it|putting it right] when I've eaten. [It's not nice.|I'd rather not say.]"
      - "It's [the bit after|what comes after] eating that I don't talk about."
    answers:
      why: "I can't [stand|bear] having it inside me. I know it's [doing me harm|bad for me]."
      how_long: "[Not long|A few minutes]."
      how_often: "I make myself throw up [at least three or four times a week|three or four times a week at least]."
denials:
  restriction:
    - "I don't [restrict|cut right down on] what I eat to [lose weight|control my weight]."
    - "<!binges !fears_weight_gain> I'm not [on a diet|dieting], and I don't have [rules about food|strict food rules]."
    - "I don't skip meals or go hungry on purpose[, nothing like that|]."
    - "I don't [fast or starve|starve] myself to be thin."
    - "<binges> I tell myself I'll eat less after a binge, but I don't actually restrict or [starve myself|go without meals]."
  eating:
    - "<!purges !weight_gain> I don't have [any hang-ups|a big thing] about food. It's just food."
    - "<!purges> Food isn't [a battle|something I fight with]. No strict rules, no binges."
    - "<!purges !weight_gain> I wouldn't say I've got [an eating problem|issues around food], not [in that way|the way you mean]."
    - "<!purges !weight_gain> My relationship with food is [pretty|fairly] [ordinary|uncomplicated], I think."
    - "I don't have strict rules about food, and I don't binge."
  body_image:
    - "<!weight_gain !weight_loss !binges !underweight> I don't think about my [shape|size] [much|all that much]. No more than anyone."
    - "There are bits of my body I'd change, like anyone, but my shape doesn't [rule my life|decide how I feel about myself]."
    - "My weight isn't how I judge myself, and I'm not [terrified|living in fear] of gaining."
    - "<!weight_gain !binges !underweight> I'm [not too bothered|fairly relaxed] about how my body looks."
    - "<weight_gain> I don't like the weight I've put on, but it doesn't [decide|change] how I feel about myself as a person."
    - "<weight_loss> I've noticed I'm thinner, but I don't judge myself by my weight or shape, and I'm not scared of putting it back on."
  bingeing:
    - "I don't binge, or lose control of my eating. I can [stop|always stop] when I've had enough."
    - "<!restricts_food !poor_appetite> I might overdo it at [a big dinner|a party], but I never feel out of control with food."
    - "I don't eat [huge amounts|a mountain of food] in one go."
    - "I've not had [binges|anything I'd call a binge][, nothing like that|]."
    - "<comfort_eating> I'm eating more than I did, but it's never a huge amount at once, and I don't feel out of control."
  purging:
    - "I've never made myself [throw up|vomit], or taken laxatives [for my weight|to lose weight]."
    - "I don't do anything to get rid of food [after I've eaten|once I've eaten it]."
    - "I don't make myself sick, and I don't take laxatives or diet pills."
    - "<!alcohol_withdrawal> What I eat stays down. I've never [tried to bring it up|purged]."
    - "I don't [vomit|throw up] on purpose, or exercise for hours to make up for eating."
    - "I don't make myself sick or vomit, I don't use laxatives or water pills, and I don't exercise to make up for eating."
