# Lines that every style shares. Those with numbers are the only place where a number is put in words.
onset:
  - "[It's been|I'd say it's been|It must be] {since} [now|at this point]."
  - "It [started|began] {since} ago[, I'd say|, give or take|]."
  - "[Thinking back|If I count back], it's been [going on|like this] for {since}."
  - "{since}[, I think|, near enough|, something like that]. [That's how far back it goes|That's when it started]."
days_1:
  - "[Several days|A few days] out of the last fourteen. [Less than half|Not most of them]."
  - "It's bad two or three times a week, so several days out of the last fourteen[, I'd say|]."
  - "It's been at its worst [on several days|on a handful of days] out of the last fourteen. [Maybe|Probably] twice a week."
days_2:
  - "More than half the week[, I'd say|, probably|]. Four or five out of seven."
  - "[It's|That'd be] more than half the week[, though not the whole of it|]."
  - "[I'd say|Probably] four or five times a week, so more than half."
days_3:
  - "Nearly every day of the week[, to be honest|, really|]."
  - "Six or seven out of seven, so [pretty much|just about] every day."
  - "[It's|That's] nearly every day of the week [now|at the moment]."
episodes_1:
  - "[About|Maybe|Roughly] once a week[, sometimes twice|]."
  - "[It happens|It's] once or twice a week[, I'd say|]."
episodes_2:
  - "[About|Maybe|Roughly] three or four times a week."
  - "[It happens|It's] [every other day or so|three or four times a week]."
episodes_3:
  - "Nearly every day[, at the moment|, lately]."
  - "[It happens|It's] [most days|just about every day]. Five or six times a week."
last_time_1:
  - "[The last time was|That was] [a few days ago|three or four days ago]."
  - "[A few days back|Three or four days ago], I think."
last_time_2:
  - "[The last time was|That was] the day before yesterday."
  - "[A couple of days ago|Two days ago], [I think|it would have been]."
last_time_3:
  - "[The last time was|That was] [only |just |]yesterday."
  - "Yesterday[, actually|, as it happens]."
lasts_days:
  - "It [goes on|can go on] for hours. [A good part of the day|Sometimes the whole day]."
  - "[Hours, usually|A good few hours], [on and off|if you add it up]."
lasts_episodes:
  - "[Twenty minutes, half an hour|Maybe half an hour]. It feels [a lot|much] longer."
  - "[It's|It lasts] about half an hour[, usually|, I'd guess]."
rating_worst:
  - "If ten's the worst, [I'd say|I'd put it at|it's about] {rating}."
  - "[About|Probably|I'd say] {rating} out of ten, ten being [the worst|as bad as it gets]."
rating_best:
  - "If ten's the best, [I'd say|I'd put it at|it's about] {rating}."
  - "[About|Probably|Only] {rating} out of ten, ten being good."
mood_rating_fine:
  - "If ten's the best, [I'd say|I'd put my mood at] seven."
not_at_all:
  - "Not at all[, really|]."
  - "[That one's|That'd be] a not at all."
  - "[None of the days|Not at all], that one."
no_such_thing:
  - "There's [nothing|not much] to [tell|add] on that one[, really|]."
  - "I [can't|couldn't] tell you any more on that one[, really|]."
  - "I haven't got anything to [add|give you] there[, really|]."
hard_to_say:
  - "I [couldn't|can't really] put a number on [it|that]."
  - "[It's|That's] hard to [say|measure][, to be honest|]."
  - "I [honestly|really] couldn't tell you [exactly|for sure]."
perhaps:
  - "[Maybe|Perhaps]. I hadn't [thought of it|put it] like that."
  - "[Hm|Mm]. [Something like that|Sort of], [I suppose|maybe]."
  - "[Could be|It might be]. I'd have to think about [it|that]."
  - "[I suppose|I guess] that's one way to [put|see] it."
  - "[Partly|In a way], [maybe|I suppose]."
foreign:
  - "[Sorry|I'm sorry], I only speak English."
  - "I [don't understand|didn't follow that]. Could we [stick to|do this in] English?"
feeling_sad:
  - "[Sad, mostly|It makes me sad]. [Heavy|Like there's a weight on me]."
  - "[It gets me down|It brings me down][, to be honest|]. I feel [sad|so sad] about it."
feeling_anxious:
  - "[Scared, mostly|It frightens me]. I get [a knot in my stomach|all churned up]."
  - "It makes me [nervous|so anxious]. [Even talking about it|Just saying it] [does|sets me off]."
feeling_angry:
  - "[Angry|It makes me angry]. [Fed up|Sick of it], really."
  - "[Frustrated|It winds me up]. I feel [like shouting|hot all over]."
feeling_ashamed:
  - "[Ashamed|I feel ashamed][, mainly|, if I'm honest]. I [want to hide|can hardly look at you]."
  - "[Embarrassed|It's humiliating]. I'd hate [anyone|people] to know."
feeling_guilty:
  - "[Guilty|I feel guilty]. Like I [should have done better|owe everyone an apology]."
  - "I feel [bad|terrible] about it. [Guilty, I suppose|Guilty is the word]."
feeling_hurt:
  - "[It hurts|Hurt, mostly]. [More than I let on|It really stings]."
  - "I feel [hurt|wounded]. [Small|A bit small], I suppose."
feeling_suspicious:
  - "[Wary|It makes me wary]. I don't know who [to|I can] trust."
  - "[Uneasy|On my guard]. Like something's [not right|off]."
feeling_disappointed:
  - "[Disappointed|Let down], [mostly|mainly]. I'd hoped for better."
  - "[Deflated|It takes the wind out of me]. It's not how I [wanted|pictured] things."
feeling_jealous:
  - "[Jealous|Envious], [if I'm honest|I suppose]. Other people make it look [easy|so easy]."
feeling_neutral:
  - "[Fed up|A bit fed up][, mostly|, I suppose]. I'd [like|just like] things to be [easier|simpler]."
  - "[It's hard to put a word on|I'm not sure what I'd call it]. [Unsettled|Not quite myself], maybe."
feeling_guarded:
  - "[A bit|Kind of] [uncomfortable|awkward], [being asked all this|sitting here]."
feeling_relieved:
  - "[A bit lighter|Relieved], [actually|I think], for having said it."
feeling_hopeful:
  - "[A little|A bit] [steadier|more hopeful], now there's a plan."
not_sure_exactly:
  - "What I [can tell you|can say] is,"
  - "[I'll put it this way|Let me put it like this],"
no_other_example:
  - "The [one|time] I [told you about|mentioned] is the [clearest|one that sticks]. I can't think of [a better one|another]."
  - "[Nothing else|No other time] [comes to mind|stands out] like the one I [described|told you about]."
no_clear_start:
  - "I [couldn't|can't] put a date on it. It [crept up on me|came on bit by bit]."
  - "It's hard to say [when it began|exactly when]. [A while now|Long enough]."
# For a character file, which holds no symptoms: these must neither affirm nor deny anything.
not_today:
  - "That's not [really |]what I came to talk about[ today|]."
  - "I haven't [given that much thought|really thought about that]. My mind's been on other things."
  - "I'd [rather|sooner] stay with what's been bothering me, if [that's okay|you don't mind]."
  - "I [don't have much|haven't got much] to say about that, one way or the other."
  - "[Could|Can] we leave that for [another time|now]? It's not what's [on my mind|brought me here]."
  - "I [wouldn't know what to|don't know what I'd] tell you about that."
no_pattern:
  - "I haven't [found|spotted] [a pattern|any pattern] to it. It can be [any time|anywhere, any time]."
  - "There's no particular time or place, [that I can see|as far as I can tell]."
who_friend:
  - "[Oh, sorry. |]{friend} is a friend of mine. We've known each other [for years|a long time]."
  - "{friend} is [probably my closest|my oldest] friend."
who_relative_name:
  - "[Oh, sorry. |]{relative_name} is {relative}."
who_partner:
  - "[Oh, sorry. |]{partner} is my {partner_word}. We live together."
who_boss:
  - "[Oh, sorry. |]{boss} is my [boss|manager] at {workplace}."
who_child:
  - "[Oh, sorry. |]{child} is my [eldest|older one]. I've got {children}."
who_housemate:
  - "[Oh, sorry. |]{housemate} is the one I share the {home} with."
who_pet_name:
  - "[Oh, sorry. |]{pet_name} is {pet}."
who_lost_name:
  - "{lost_name} was {lost}."
who_someone:
  - "[Oh, just|Just] someone I know. [The name wouldn't mean anything to you|I'd rather not bring them into it]."
for_example:
  - "[I can give you an example|There's one time that sticks in my mind]."
  - "[I'll tell you one that|Here's one that] [got to me|stayed with me]."
  - "[There was one moment|One moment comes to mind][, not long ago|]."
deflect_rest:
  - "The other thing you asked, I'd [rather not go into|sooner leave] [just yet|for now]."
  - "I'm not ready to [answer|talk about] the [other part|rest] of your question."
  - "You asked something else as well. [Can we leave that one for now?|I'd rather pass on that one.]"
only_a_wish:
  - "It hasn't gone [that far|as far as that]. It's more [not wanting to be here|wishing I wasn't here] than thinking of doing anything."
  - "Not [actually doing it|doing it myself], no. It [stops at|doesn't get past] wishing I [wasn't here|didn't have to wake up]."
nights_1:
  - "[A couple of nights a week|Two nights a week or so][, I'd say|]. [Not most of them|Less than half]."
nights_2:
  - "[Four or five nights a week|More nights than not][, I'd say|, probably|]."
nights_3:
  - "[Nearly|Just about|Pretty much] every night[, to be honest| now|]."
