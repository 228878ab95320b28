findings:
  life_overdose:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [overdose]
    gist: "has never overdosed by accident or injected"
    says:
      - "<regular_drug_use> I've never overdosed by accident, and I don't [mix things on purpose|go mixing things to get more out of them]. I've never [injected|used a needle]."
      - "I've never [taken too much of anything|overdosed] by accident, and I've never [injected|used needles]."
      - "No accidental overdoses, [no needles|no injecting]. I don't [set out to mix things|deliberately mix things], either."
      - "I've [never|not once] had a scare from [mixing things|a bad mix] or misjudging a dose, and I don't inject anything."
    more:
      - "There's [nothing|not much] to tell. I've never overdosed [by accident|by mistake]."
      - "I [can't stand|don't like] needles. I look away for [blood tests|a flu shot]."
  life_driving:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [driving]
    gist: "drives, and never under the influence"
    says:
      - "<!alcohol_withdrawal> I [do |]drive, but never after drinking or taking anything. I've had no [near misses|scares], from being sleepy or anything else."
      - "I drive [a bit|when I need to]. If I'm too tired or not fit to, I don't."
    more:
      - "It's [mostly|only] short trips, [round|around] {town}."
      - "I've [got a clean record|never been pulled over]. That's one thing I'm [strict|careful] about."
    variants:
      - {weight: 3}
      - weight: 2
        gist: "can drive but seldom does, and never under the influence"
        says:
          - "<!alcohol_withdrawal> I can drive, but I [hardly ever do|rarely do] these days. [Never|Certainly never] after drinking or taking anything."
          - "I [barely|hardly] drive [now|at the moment], and never when I'm not fit to."
        more:
          - "I [walk|get the bus] most places. It's [easier|less bother]."
          - "I couldn't tell you when I last drove. [Weeks ago|A while back]."
      - needs: ["!working", "!former_job"]
        gist: "does not drive"
        says:
          - "I don't drive[ at all|], so [that doesn't come up|it's not an issue]."
          - "I'm not a driver. I [walk or get the bus|get the bus, or someone takes me]."
        more:
          - "I never [got round to learning|learned]. I [manage|get by] without."
          - "{friend} [drives me|takes me] if it's somewhere [awkward|far]."
  life_snoring:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [snoring]
    gist: "does not snore or have restless legs"
    says:
      - "I don't snore, [as far as I know|that I know of]. No gasping or twitchy legs[ either|]."
      - "Nobody's ever [said|told me] I snore or stop breathing, and my legs [don't bother me|are fine] at night."
      - "I'm not a snorer. I don't [choke|gasp] in my sleep or get restless legs[, nothing like that|]."
      - "<partner> My {partner_word} {partner} [has never said|has never told me] I snore. No choking or restless legs[ either|]."
    more:
      - "I've shared a room with {relative} before and [had no complaints|nothing was said about snoring]."
      - "I've never had a sleep test. There's [been no reason to|never seemed any need]."
  life_naps:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [naps]
    gist: "said whether they nap"
    says:
      - "<oversleeping> I do [nap|drop off] in the day, [when I get the chance|if I can]. It can be [an hour or two|a couple of hours]."
      - "<oversleeping> I [often|quite often] [doze off|fall asleep] in the daytime, for [an hour or more|a good hour]."
      - "<!slow_to_sleep !broken_sleep !sleep_preoccupied> I do [doze off|nap] in the day sometimes, if I [sit still for long enough|get the chance]."
      - "<!oversleeping> I don't [really|usually] nap. I've never been [able|one] to sleep in the day."
      - "<!oversleeping> I [hardly ever|don't often] sleep in the daytime. [Maybe if I'm ill.|It's not a habit of mine.]"
      - "<!oversleeping> I'm not [a napper|one for naps]. I might [shut my eyes|lie down] for a minute, but I don't drop off."
    more:
      - "A daytime sleep [just|only] leaves me [groggy|thick-headed]."
      - "{relative} can have [ten|twenty] minutes and wake up fresh. Naps have never worked [like that|that way] for me."
  life_relationship_impact:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [relationship_impact]
    gist: "described the effect on people close to them"
    says:
      - "<unwell> All this has put a strain on things with the people close to me. I'm not [much company|easy to be around], and they [feel it|can tell]."
      - "<unwell> There's [a bit of a|more of a] distance between me and the people I'm close to now. {relative} [doesn't know|isn't sure] what to say to me."
      - "<unwell> The people I care about [get less of me|get less out of me] than they did. [I don't like that.|That bothers me.]"
      - "<unwell partner !abused_at_home> All this has been hard on my {partner_word} {partner}. We [don't talk like we did|tiptoe round each other a bit]."
      - "<!unwell !withdrawn !death_wish !abused_at_home> None of this has [really|much] affected my relationships. They're [about|much] the same as they were."
      - "<!unwell !withdrawn !death_wish !abused_at_home> I don't think any of this has [come between me and anyone|changed things with anybody][, not really|]."
      - "<!unwell> I [couldn't tell you|don't really know] what all this is like for the people around me. We [don't|haven't stopped to] talk about it."
      - "<!unwell> It's [hard|difficult] to say if my relationships have changed because of this. I keep [most|a lot] of it to myself."
    more:
      - "<unwell> {relative} and I used to talk for ages. Now it's [five minutes|a quick call], and mostly about nothing."
      - "{friend} still [checks in|keeps in touch], which I [appreciate|don't take for granted]."
      - "I [try|do try] not to let all this land on other people."
  life_told_anyone:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [told_anyone]
    gist: "has told nobody the whole of it"
    says:
      - "I haven't told anyone the [whole|full] story. [Bits, at most.|Not properly.]"
      - "Nobody knows the [full story|whole thing]. I've [mostly|pretty much] kept it to myself."
      - "I haven't [sat down and told anyone all of it|really talked it all through with anyone] [before now|until today]."
      - "I haven't [spelled it out|gone into it] with anybody. People only know [what shows|what anyone could see]."
    more:
      - "I [wouldn't|don't] know how to [start telling anyone|bring it up with anyone]."
      - "I don't want to [cause worry|cause a fuss], or be looked at differently."
      - "I've [nearly|almost] said something once or twice, and then the moment [went|passed]."
    answers:
      why: "I don't want to [worry anyone|be a bother], and I [wouldn't know|can't think] how to put it."
  life_others_view:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [others_view]
    gist: "has been told they are not themselves"
    says:
      - "People have [noticed|said] that I'm not myself, I think."
      - "What I [hear|get told] is that I [don't seem like|haven't been] myself lately."
      - "I've been told I'm not [myself|my usual self], and that something [seems off|seems different]."
      - "People think I [seem different|don't seem quite me]. Nobody's been more [exact|specific] than that."
    more:
      - "I get asked if I'm [all right|okay] a lot. I [usually|just] say I'm fine."
      - "It's [more|mostly] the looks I get. People [look a bit too long|seem to be checking on me]."
      - "Nobody's [given it a name|spelled it out]. They just say I've changed."
    answers:
      why: "Because I don't seem myself, and the feeling was that [someone should take a look|I ought to talk to someone]."
  life_well_spells:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [well_spells]
    gist: "has said whether the trouble ever lifts for a stretch"
    says:
      - "<unwell !past_high !mood_swings> I get the odd better day, but there's been no real break in {since}."
      - "<unwell !past_high !mood_swings> It's never [lifted|gone away] for long. I get a day [or two|here and there], and then it's back."
      - "<unwell !past_high !mood_swings> I haven't had a [good|clear] stretch in {since}. Just [the odd|an occasional] easier day."
      - "<unwell !mood_swings> This spell has gone on for {since} and it hasn't lifted for more than [a day or two|the odd day]."
      - "<unwell past_high> It comes in spells. I've had [long|whole] stretches in between when I was [all right|myself]."
      - "<unwell past_high> It [does lift|has lifted] between spells, for months sometimes. This spell's been {since}."
      - "<!death_wish !hopeless !unwell> I'm [fine|all right] most of the time. It's only the odd [bad|off] day."
      - "<!death_wish !hopeless !unwell> Most of the time I feel [well|like myself]. The rough patches [don't last|soon pass]."
      - "<!unwell> It does lift. I get [stretches|days] in between when I feel more like myself."
      - "<unwell mood_swings !past_high> It isn't one long low. I can feel fine for a few hours, but I never get a steady [week|stretch]."
      - "<unwell mood_swings> I get good hours, even great ones. They just don't [hold|last], so I couldn't call any of it a well spell."
      - "<unwell> I get better moments, but in {since} there's been no long stretch when things were [settled|really right]."
    more:
      - "<unwell !past_high !mood_swings> On a better day I [think|start to think] it's lifting, and then it isn't."
      - "<unwell past_high> When a spell's over I [tend to|always] think that's the last of it."
      - "<!death_wish !hopeless !unwell> I can go [weeks|ages] without giving it a thought."
      - "I've never [kept track|written it down], so that's going by how it's felt."
  life_child_welfare:
    everyone: true
    timing: fixed
    depth: 0
    emotion: neutral
    asked_by: [child_welfare]
    gist: "has said whether any children are safe and looked after"
    says:
      - "<young_children !abused_at_home> Both the [children|kids] are safe and [looked after|well cared for]. That comes first."
      - "<young_children !abused_at_home> The [children|kids] are [fine|all right]. Fed, clean and safe, [whatever else is going on|I make sure of that]."
      - "<young_children> Both the children are [fed and looked after|well cared for], and neither has ever been hurt. I [make sure of|see to] that."
      - "<grown_children !young_children> Both my children are grown up [now|these days], and doing fine. I've no young ones to look after."
      - "<grown_children !young_children> There are no little ones [relying|depending] on me. Mine are both adults."
      - "<!young_children !grown_children> I don't have children, and there aren't any [I look after|in my care]."
      - "<!young_children !grown_children> I've no [children|kids], so there are none [relying|depending] on me."
      - "<young_children partner !abused_at_home> The kids live with me and {partner}, and they're both safe and [looked after|well cared for]."
      - "<young_children !partner> I'm the only adult at home, but both the kids are safe and [looked after|well cared for]."
    more:
      - "<young_children> Meals and bedtime [still happen|get done] for the kids, whatever sort of day it's been."
      - "<young_children> If I couldn't manage with the children, I'd [ask|call] {relative}."
      - "<!young_children> There's [not much|nothing] to add. I'm not responsible for any young children."
