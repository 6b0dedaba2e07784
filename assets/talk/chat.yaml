# What someone says when the hero stops to talk. Each personality's own lines are in voices/. See docs/reference/people.md.
format: 1

switches:
  # Whoever fits none of these is at ease, and gives a greeting and a topic.
  troubled:
    captive beast:
      - The rope smells of every beast that wore it before me. Bite it through.
      - I have walked this much ground and no more. Three steps, and turn.
      - I can smell rain on grass, and I cannot get to it.
    captive:
      - Do not let them see you talking to me.
      - I am trying to remember every turning. It gives me something to hold.
      - If you cannot get me out, tell them at home that I was not frightened. Practise it first.
      - There is a beetle who comes and goes as it likes. I have grown to hate it.
      - Every time I hear a step I stand up. Please let it be worth standing for.
      - I cannot feel my hands. Be quick, whatever you mean to do.
    defeated persuaded beast:
      - You made a noise at me, and I stopped. I am still wondering how it is done.
      - Do not tell the others that I listened.
      - I am going. I am only collecting my legs.
      - It is a strange thing, to be beaten and have nowhere to lick.
    defeated persuaded:
      - I said that I would stop, and I have. I do not know what to do with my hands.
      - I keep thinking of answers that I could have given you. They are not very good.
      - Was it really as easy as that, all along?
    defeated beast:
      - You have had my throat and let it go. I do not know the rule for that.
      - I am licking what can be licked. Go away.
      - The small things have stopped running from me. They know already.
    defeated spared:
      - You could have finished it. I keep going back to that.
      - Do not expect thanks. Not this year.
      - I had no plan for afterwards. It is very long, afterwards.
      - Why did you stop? I would not have.
    defeated:
      - You have won. Is that not enough?
      - Leave me be. I have a good deal to think about.
      - It seemed so reasonable, a step at a time.
      - Nobody has told me where to go. Do I just stand here?
    wronged beast:
      - I have your smell now. I shall have it when I am old.
      - Come no nearer. I have been kicked by better.
      - My hackles know you.
    bereaved:
      - I washed the body. I know just what you did.
      - You stand there breathing, as if it were nothing.
      - Say the name. Go on. Did you even ask it?
      - There is a coat on my peg that I cannot take down. That is your work.
      - (sad) Go away. I have not the strength to hate you to your face.
    robbed:
      - Come back for the spoons, have you?
      - Keep your hands where I can count them.
      - I would have lent it, you know. That is what galls me.
      - I lock the door now. I never used to know where the key was.
    betrayed:
      - I trusted you. I keep taking it out and looking at it.
      - If you have come to be friendly, I have had that from you.
      - I told people that you were all right. I have had to go round and untell them.
      - (sad) It was not even cleverly done. You just did it.
      - Whatever I say now, I suppose that you will get a price for it.
    struck firebrand:
      - Try it again, now that I am facing you.
      - I owe you one, and I pay my debts with interest.
      - Keep walking. My arm is nearly better.
    struck:
      - (afraid) Stay there. I can hear you very well from there.
      - It has gone purple, if you were wondering.
      - (afraid) Whatever you want, take it. Only put that away.
      - I told the children that I walked into a door. I do not know why I spared you.
      - You hit me, and now you want to pass the time of day?
      - I have nothing to say to you that would not start it again.
    besieged not-foe not-companion:
      - They came over the ditch while we were at table.
      - Have you seen a little one in a red cap? About so high?
      - If you can use that thing, the noise is that way.
      - I saved the kettle. Of everything in the house, the kettle.
      - "{Foe} did this. Remember that, if I am not here to say it."
      - Keep low. The smoke is thinner by the ground.
      - I can hear my own roof burning. I know the sound of every beam.
      - Do not stand there talking! Oh, please, do something.
    homeless not-foe not-companion:
      - I still have the key. There is no door, but I have the key.
      - "{Home} had a bell with a crack in it. I used to complain."
      - People are kind. I am so tired of saying thank you.
      - I woke and reached for the shelf, and there was only air.
      - Do not tell me that it was only wood and straw.
      - We counted heads on the road. Then we counted again.
    grieving not-foe:
      - I have had a death. You will excuse me if I am poor company.
      - I keep saving up things to tell, and then I remember.
      - Everyone has brought a pie. I have eleven pies.
      - It is the mornings. For a moment I have forgotten.
      - I cut two slices again today.
      - They say that it gets lighter. They do not say when.
      - The dog still waits at the gate. I have not the heart to call it in.
      - Talk about anything. The weather. Only keep talking a moment.
    sleepy:
      - Mm? I was asleep. I should like to be again.
      - Is it a fire? No? Then it is tomorrow's business.
      - I had just got to the part with the cake.
      - Whoever you are, be it more quietly.
      - Put it by the door. What? Oh. I thought that you were the coal.
      - Five minutes. I shall be civil in five minutes.
      - I am resting my eyes. The rest of me has joined them.
      - Go round. I have got this bit of ground warm.

  greeting:
    beast first:
      - Stand still. I have not finished smelling you.
      - You walk on two legs, and so loudly. How do you ever catch anything?
      - I heard you three fields off. I have had time to decide not to mind.
      - Hold out your paw. No, the one without the iron in it.
    beast:
      - You again. You smell of more places than last time.
      - I knew your tread. The left foot drags.
      - Back, two-legs? And still no tail.
    foe:
      - (angry) So you are {hero}. I had pictured someone I should have to worry about.
      - (angry) You are early. I have not finished with the others.
      - (angry) Come to look at me? Look well.
      - (angry) You are not on the list. You are on the other list.
      - (angry) That is near enough.
    spouse:
      - There you are. I had just begun to listen for you.
      - Come here. You have a leaf in your hair, and I am entitled.
    helped:
      - It is you! I have told everyone what you did, and some of them twice.
      - I have not forgotten what I owe you, {hero}. I do not want to.
      - Here is the one who did me a good turn. Stand in the light, so that I can point you out.
      - Whatever you need, <you>, ask me before you ask anyone.
      - I slept last night, right through. That was your doing.
    any: [<own-greeting>, <own-greeting>, <own-greeting>, <own-greeting>, <plain-greeting>]

  topic:
    beast:
      - <beast-topic>
    foe:
      - (angry) Everyone has a reason, {hero}. Mine is older than your boots.
      - (angry) Go home. I am telling you as a kindness, and I have few left.
      - (angry) They will not thank you, you know. They never thanked me.
      - (angry) We shall do this properly, when the time comes. Not before.
      - (angry) Ask them what they did first. Watch how they look at the floor.
      - (angry) I do not chat. It makes the next part awkward.
      - (angry) Enjoy the air. I mean that as a threat, but it is also good advice.
      - (angry) I have counted your friends. It did not take long.
    any:
      - <own-topic>
      - <own-topic>
      - <own-topic>
      - <of-the-tale>
      - <of-the-hero>
      - <of-neighbours>
      - <of-wishes>
      - <of-the-hour>
      - <of-the-place>
      - <of-work>

rules:
  plain-greeting:
    first:
      - <Hail>. I do not know your face, and I am related to most of the faces here.
      - <Hail>, <you>. You have come some way, by the hem of you.
      - <Hail>. I am {who.name}. You need not remember it; I shall answer to a cough.
    first local:
      - <Hail>. {Who.name}, {trade}. It is not much of a title, but I came by it honestly.
      - You will be looking for someone important. I am only {trade.a}, but I am nearer.
    not-first wary:
      - Oh. You.
      - I saw you coming, and could not think of anywhere else to be.
      - Be brief, if you would.
    not-first fond:
      - (glad) <Hail>, {hero}! I was hoping that was you.
      - (glad) There is a face that improves the street.
      - (glad) I was just saying something nice about you. Now I shall have to stop.
    not-first:
      - <Hail> again, <you>.
      - Still on your feet, I see.
    familiar:
      - People will think that we are related.
      - You again! I shall have to start charging rent.
      - So many visits! In some parishes we should be engaged.
      - I am running out of things that I know, {hero}.

  beast-topic:
    any:
      - Your kind put a wall round a place and then complain that they cannot get out.
      - The wind has turned. Something a long way off is frightened.
      - I do not have a word for tomorrow. It sounds tiring.
      - I learned your speech from listening. Most of it is about prices.
      - You burn your meat and wear another beast's skin. And I am the strange one.
      - There is a warm stone that I know of. I shall not tell you where.
    body=wolf:
      - A wolf alone is only a cold dog. Do not repeat that.
      - I sang last night, and nothing sang back.
      - Sheep are not stupid. They have thought it over and given up.
    body=bear|troll:
      - I am either hungry or asleep. You have come at a hungry time.
      - I had a bee in my ear all summer. I miss it.
    body=cat:
      - I was not waiting for you. I was sitting where you were going to be.
      - You may scratch behind the left ear. I shall say when it has become an insult.
      - I have seen what lives under the floors. You would not sleep.
    body=bird|bat:
      - From above you are mostly hat.
      - Crumbs? No? Pockets? What is in the pockets? Crumbs?
      - I have seen the whole road. It is very short. You make such a business of it.
    body=frog|crab|slime:
      - Dry. Dry, dry, dry. How do you stand it?
      - I was in a ditch once that you would not believe. Silt up to here.
    body=dragon|serpent:
      - I blinked, and your people had built a town. I shall blink again presently.
      - You are warm, and you hold still. Those are both fine qualities.
      - I have shed better skins than the one you stand in.
    body=boar:
      - There is a truffle under your left foot. Move, or be moved.
      - Mud first. Then talk.
    body=spider|scorpion:
      - I felt you coming, in all eight knees.
      - Stay a while. Everyone does.
    body=ghost|skeleton:
      - (sad) I remember being cold. I would give a good deal to be cold.
      - (sad) There was something that I meant to do on the Tuesday.
      - (sad) They have spelled my name wrong on the stone, and it is too late to make a fuss.
    body=golem:
      - I was told to wait. Nobody has said what for. I am good at it.
      - There is moss on my north side. I think of it as company.
    body=goblin:
      - Is that shiny? Is it yours? Is it very yours?
      - Got a spoon. Got two spoons. Not saying where.
    body=fairy:
      - Give me your name. No? People used to be so much less careful.
      - I danced with your grandmother. She thinks that it was one evening.

  of-the-tale:
    early:
      - Something is wrong this week. The hens know it, and they know nothing.
      - The post has not come for three days. I never get any, but I like it to come.
      - Doors are being barred that I did not know had bars.
      - You have the look of someone at the start of something. I would eat first.
    not-foe-beaten:
      - (afraid) We do not say the name after dark. {Foe}. There, now you have made me.
      - If you meet {foe}, you did not get your directions from me.
      - The children play at being {foe}. Nobody will be the other side.
      - (afraid) I sleep with the poker now. It would be no use against {foe}, but it is company.
      - They say that {foe} was not always like this. They say that of milk.
      - I hear that {foe} has asked who you are. {Foe.they} {foe.does/do} not ask twice.
    midway:
      - They say that you are halfway to somewhere. Is it the easy half that is done?
      - Word of you got here before you did. It had better boots.
      - Everyone has a view on what you should do next. Nobody has offered to come.
    late:
      - It will be soon, will it not? The whole country is holding its breath.
      - Whatever is left to do, it is the part that gets into the song.
      - I have put a cake by for when it is over. Either way, I shall want cake.
    foe-beaten:
      - (glad) So {foe} is beaten. I went out and stood in the road, just because I could.
      - (glad) I have put the poker back by the fire. It looks quite small.
      - Now that {foe} is done for, it turns out that everyone was against {foe.them} all along.
    saved:
      - (glad) It is all still here! I keep going round and patting the walls.
      - (glad) We lost a hen-house and the vicar's hat. I call that a victory.
    derailed:
      - I had a feeling how all this would go, and then it went some other way. Was that you?
      - It is as if someone had dropped the week and picked it up in the wrong order.

  of-the-hero:
    hero-hurt:
      - (afraid) <Oath>, you are bleeding. Do you know that you are bleeding?
      - Sit down before you do it by accident.
      - Whatever did that to you, I hope that it is not following.
    hero-rich:
      - You clink when you walk. I only mention it because others will notice.
      - That purse is pulling your belt crooked. I could help with that.
    hero-fallen:
      - I heard that you were found in a ditch. It happens to the best. It happens to me most fair days.
      - Knocked flat, and up again? That is all that the famous ones did, you know.
    hero-killer wary:
      - (afraid) You have wiped that blade, but not the hilt.
    wary not-first:
      - I am civil to everyone. Please do not read anything into it.
      - People have been talking about you, and I have been listening.
    fond not-first:
      - (glad) If it all goes wrong, there is a bed here. It is short, but it is dry.
      - (glad) I do not take to people as a rule. I seem to have mislaid the rule.
      - Come back in one piece, {hero}. I have got used to the arrangement.
    companion:
      - (glad) My feet hurt, but my heart is in it.
      - I said that I would come, and I keep finding that I meant it.
      - When this is over I shall sit in one chair for a month.
      - You talk in your sleep. It is mostly directions.
      - If I fall behind, do not wait. No, wait a little.
      - I am frightened about a third of the time. It was half, so you are doing me good.
    spouse:
      - (glad) Come home in one piece, my love. I have counted them.

  of-neighbours:
    local:
      - (angry) If you see {rival}, you have not seen me. If {rival.they} {rival.asks/ask}, I looked well.
      - (angry) I bear {rival} no grudge. I keep it at home, where it is dry.
      - (angry) {Rival} wished me good morning last week. I am still working out what {rival.they} meant by it.
      - (angry) I would not cross the road for {rival}. I have crossed it twice to get away.
      - (angry) They tell me to make it up with {rival}. Let {rival.them} make it up. {Rival.they} {rival.makes/make} up plenty.
      - (angry) {Rival} has a very high opinion of {rival.themself}. It is the only one going.
      - (glad) Have you met {friend}? If {friend.they} {friend.says/say} that a thing is so, you can build on it.
      - (glad) {Friend} sat up with me the winter I was ill, and has never once brought it up.
      - I have had {friend}'s ladder since spring. That is how you know a friend.
      - When I have news I tell {friend} first. Then I know what I think of it.
      - (glad) {Friend} and I can go an hour without a word. It is the best talk that I get.
      - I worry about {kin}. {Kin.they} {kin.says/say} that there is no need, which is what worries me.
      - "{Kin} has the family nose. I got the family debts."
      - If you run into {kin}, say that supper is at six and I mean six.
      - "{Kin} is the clever one. I am the one who can find things."
      - I would do anything for {kin}, except say so.
      - "{Kin} snores. I lay awake one night when {kin.they} {kin.was/were} away, for want of it."

  of-wishes:
    wants=wealth:
      - I have a jar. When it is full I shall buy a bigger jar.
      - They say that money cannot make you happy. I should like to be the judge of that.
      - One day I shall light two candles at once, and not even be reading.
    wants=power:
      - If I had the running of {here}, that gate would be mended by noon.
      - I do not want much. Only to say a thing once, and have it done.
      - Somebody has to give the orders. It is sheer chance that it is not me.
    wants=love:
      - (sad) I should like someone to notice when I have had my hair cut. That is the whole of my ambition.
      - I always make enough for two. It is only good planning.
      - Is anyone waiting up for you? It must be a fine thing, to be late.
    wants=knowledge:
      - Where do the swallows go? I have asked everyone, and been told to get on with my work.
      - I took the clock apart to see where it kept the time. We go by the sun now.
      - I cannot leave a knot alone, or a shut drawer, or half a story.
    wants=justice:
      - I forget nothing that is owed, in either direction. It makes for a full head.
      - A wrong does not go off, like fish. It keeps.
      - I once walked nine miles to return a penny. And nine to collect one.
    wants=renown:
      - When they make the song about you, I could be in it. {Who.name}. It rhymes with a surprising amount.
      - Had you heard of me at all, before you came? Even slightly?
      - I was nearly struck by lightning once. A yard to the left, and I should have been somebody.
    wants=peace:
      - My idea of a good day is one that I cannot remember afterwards.
      - A bench, a wall to keep the wind off, and nobody needing anything. Is it so much?
      - I hope that your adventure goes well, and a good way off.
    flaw=wrath not-first: [(sad) I have a temper. It is like keeping a bull in a small house.]
    flaw=greed not-first: [(sad) I always take the bigger half. I see my hand doing it.]
    flaw=pride not-first: [(sad) I was in the wrong once. I have been meaning to tell them for six years.]
    flaw=envy not-first: [(sad) Next door's beans are taller than mine. I go out at night and look at them.]
    flaw=fickleness not-first:
      ["(sad) I mean every promise that I make. It is a different me who has to keep them."]
    flaw=spite not-first:
      ["(sad) I know just the thing to say to hurt anyone. It is a gift, and I wish I had kept the wrapping."]

  of-the-hour:
    dawn:
      - I like it now, before the day has been handled.
      - Do not ask me anything hard. I have only the one eye open.
      - Wet grass and woodsmoke. It is almost worth getting up for.
      - The cock was late again. I had to wake him.
    day:
      - I had six things to do by noon, and I have thought about all of them.
      - Good drying weather. I have nothing wet, but it is nice to know.
      - This is the hour when my breakfast gives out.
    dusk:
      - Look at that light. It makes even the midden look as if it meant something.
      - Somebody is frying onions. I call that cruelty.
      - The rooks are going home, and they have more sense than either of us.
      - Whatever is not done by now was not meant to be.
    night:
      - Nobody honest is about at this hour. Well, there is us.
      - Keep to the lamps. What is between them is not always what was there by day.
      - That owl has been asking the same question since dusk.
      - I could not sleep. I came out to see whether anyone else had it.

  of-the-place:
    in=village:
      - "{Here} has one well, one inn and four opinions."
      - Sneeze at this end of {here}, and they bless you at the other.
      - We had a stranger here eleven years ago. We still call him the new man.
    in=palace:
      - There are two hundred doors here, and someone listening at each.
      - Walk as if you were carrying a message. I have done it for years.
    in=manor:
      - The family has been here for three hundred years, and the damp for four.
      - Wipe your feet. Then wipe the place where you wiped them.
    in=forest:
      - If you pass the same oak twice, nod. The third time, sit down and shout.
      - The wood is never quiet. When it is, climb something.
    in=meadow:
      - You can see trouble coming for miles here. It gives you time to put the kettle on.
      - Lie down in that grass, and you will get up a week older and no sorrier.
    in=swamp:
      - The green bits are water. The brown bits are also water.
      - If a light beckons, be rude to it.
    in=graveyard:
      - Best neighbours I ever had. They borrow nothing.
      - Read the stones as you go. They like to be taken an interest in.
    in=cave:
      - Mind your head. Everyone says it, and everyone says it just too late.
      - That drip has been making that spike since before there were kings.
    in=mountain:
      - Everything here is up, even on the way back.
      - If you drop something, say goodbye to it clearly.
    in=desert:
      - Drink before you are thirsty, and shake out your boots before you are sorry.
      - It rained here once. My grandmother had it from someone who got wet.
    in=coast:
      - The sea takes a yard of us each year, and leaves a boot in payment.
      - Do not eat in front of the gulls. Do not even think of it clearly.
    in=ruins:
      - Somebody once worried about the curtains in there.
      - They built it to last for ever. Well, it is lasting, in a lying-down way.

  of-work:
    local:
      - My mother was {trade.a}, and said that I should be anything else. I could not think of anything else.
      - Nobody writes songs about {trade.plural}. We prefer it. We have heard the songs.
      - You can always tell {trade.a} by the knees.
      - If I had my time again I should still be {trade.a}, but I would start complaining sooner.
    trade=baker|cook:
      [
        I can tell by the dough when there is thunder coming. It has been sulking since Monday.,
        "Burns to the elbow, look. I can tell you what each one was going to be.",
      ]
    trade=smith:
      [
        "That edge has been used on something with a shell. Do not tell me, I like to guess.",
        "Everyone wants a sword. What they need is a hinge.",
      ]
    trade=innkeeper:
      [
        "I know who owes what, who loves whom, and who waters the beer. The last is a trade secret.",
        "The best room has a view and the second best has a roof.",
      ]
    trade=farmer|gardener:
      [
        "Too wet, then too dry, then just right on the day of a funeral.",
        "I have been at war with one mole for nine years. I should be lost without him.",
      ]
    trade=guard|night-watch:
      [
        "I am to stop anyone suspicious. You would tell me, would you not?",
        "Twelve years at this post, and I have arrested a goose.",
      ]
    trade=fisher|eel-catcher|beachcomber:
      [
        "The water gives, and the water takes. Lately it has been taking hooks.",
        "You stop noticing the smell. Other people, I am told, do not.",
      ]
    trade=weaver:
      [
        "One thread wrong on Monday, and you meet it again all week.",
        "That cloak of yours was woven by someone in love. It is all over the place.",
      ]
    trade=gravedigger|mourner:
      [
        "Five foot nine. Forgive me, it is only habit.",
        "Clay on the north side, gravel on the south. Ask for gravel.",
      ]
    trade=shepherd|beekeeper:
      [
        "I tell them all the news. They take it better than people do.",
        "They do not know that I own them, and I have never liked to say.",
      ]
    trade=herbalist|forager:
      [
        "This one cures a cough and this one cures everything. Do not mix up the baskets.",
        "There is nothing in the hedge that cannot be eaten once.",
      ]
    trade=hermit|pilgrim:
      [
        "I came away to think about one thing. I have nearly remembered what.",
        "The first hundred days are the noisiest.",
      ]
    trade=butler|steward|courtier|herald|tutor:
      [
        "I could not possibly comment. Come round to the back at nine, and I shall.",
        "I have bowed so often that I know everyone by their buckles.",
      ]
    trade=woodcutter|miner:
      [
        "It groans before it falls. Most things do, if you listen.",
        "Nine fingers, and I have never missed the other.",
      ]
    trade=grocer|water-seller|caravan-driver:
      [
        "The price is the price. Unless you walk away, and then it is a little less.",
        "I can weigh a pound by hand, and a customer by eye.",
      ]
