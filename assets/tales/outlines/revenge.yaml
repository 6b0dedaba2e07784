# The hero's teacher is murdered. Whoever points out the killer is the one who paid for it.
format: 1
titles: ["A Debt to {mentor}", "Blood Money", "Who Paid the Knife", "The Last Lesson of {mentor}"]
premise:
  - >-
    {Mentor} has taught half of {town} to read, and has lately been reading some things that were not meant to be
    read. Tonight there is a stranger in the lane.
  - >-
    {Mentor}, who keeps the school in {town}, cannot see a column of figures without adding it up. Last week
    somebody left the parish books lying about.
  - >-
    There is one lamp still lit in {town}, where {mentor} is marking sums. One of them is not a child's, and it is
    wrong on purpose.
styles: { fighter: 0.8, storyteller: 0.5 }

roles:
  town: town
  hall: manor
  den: den
  mentor: new elder at town
  mourner: townsfolk at town
  patron: new noble at hall
  killer: henchman at den
  way: way of den
  truth: truth of patron
given:
  - knows(patron, way) and reveals(way, killer)
  - knows(killer, truth) and withholds(killer, truth) and reveals(truth, patron)
goals:
  - dead(mentor)
  - knows(hero, truth)
  - defeated(patron)
outcomes:
  - defeated(patron) and knows(mourner, truth)
  - defeated(patron) and defeated(killer)
  - defeated(killer) and met(mourner, hero)
  - escorted(mourner, hall)
wants:
  hero: ["defeated(killer)", "defeated(patron)", "knows(mourner, truth)"]
  killer: ["dead(mentor)", "defeated(patron)"]
  patron: ["defeated(killer)"]
hindered:
  - subdue|persuade(hero, killer)
  - kill|subdue|persuade(hero, patron)

scenes:
  kill(killer, mentor): |
    mentor: [If it is about lessons, I start at eight|You have come a long way in those boots. Will you sit down]?
    killer: It is about the parish accounts. You should not have added them up.
    narrator: The candle burns on for an hour, with nobody to read by it.
    or
    mentor: You will be from the gentleman whose figures do not agree. May I finish marking this? She has tried so hard.
    killer: Be quick.
    narrator: It is found in the morning, with a tick, and "much better" in a steady hand.
    or
    mentor: I thought that somebody might call, once I had been through the accounts. Did I make a mistake?
    killer: No. That is the trouble.
    narrator: In the morning the children wait on the step until ten, being very good.
  tell(patron, hero, way, town): |
    patron: A dreadful thing. I came down from {hall} as soon as I heard. You were the favourite pupil, I think, {hero}?
    hero: I was the slowest. {Mentor} never once said so. Who did it?
    patron: A cut-throat called {killer}, who hides {den.there}. {way.route} I should not stop to talk, if I were you.
    or
    patron: I shall pay for the stone, of course. One does what one can. You look as if you would like to do more, {hero}.
    hero: {Mentor} found me under a cart, and taught me my letters. I want a name.
    patron: {Killer}, who lies low {den.there}. {way.route} Strike first. Such people will say anything.
  subdue(hero, killer): |
    killer: Which one are you here about?
    hero: {Mentor}. Who kept peppermints for the ones who cried.
    narrator: {Killer} ends flat on {killer.their} back. It would be very easy to finish it. {Hero} counts to ten, as taught.
    or
    killer: It was a job. I do not even remember the face.
    hero: I do. I shall lend you some of it.
    narrator: {Hero} stops with the blade an inch short. {Mentor} never let anyone hand in work done in a temper.
  persuade(hero, killer): |
    killer: How did you find me? Only one person knows about this place.
    hero: Then think about why that person told me, and told me not to let you talk.
    killer: Oh, the snake. Oh, that is tidy. Put up your sword, I am not going to fight you.
    or
    killer: I was told that nobody would come.
    hero: I was told where to find you, and that you were too dangerous to question. Who would know both?
    killer: So I am the last thing to be tidied. Well, I will not be. Ask me anything.
  tell(killer, hero, truth): |
    killer: Twelve crowns I was promised, and I have had you instead. It was {patron} who hired me.
    hero: {Patron} sent flowers.
    killer: {Patron} has been robbing the poor box for twenty years, and your teacher did the sum. Go to {hall} and ask.
    or
    killer: You are pointing that at the pen, and not the hand. I was paid by {patron}. Half paid.
    hero: {Patron} read the lesson at the funeral.
    killer: And has had the poor box for pocket money these twenty years. Your teacher noticed. You will find the books at {hall}.
  kill(hero, patron): |
    patron: You stopped to talk. I did ask you not to.
    hero: It was a poor box. It had buttons in it.
    patron: {patron.grievance}
    narrator: {Patron} dies on a very good carpet. It brings nobody back.
    or
    patron: I have put up a very handsome stone. I do not see what more I can do.
    hero: You can tell me what it was all for.
    patron: {patron.grievance}
    narrator: It is soon over. On Monday the children come to the schoolroom anyway, and sit.
  subdue(hero, patron): |
    patron: You stopped to talk. {patron.grievance}
    hero: You can tell that to the assizes. I am going to see that you get there.
    narrator: {Patron} is locked in {patron.their} own strongroom, with the evidence.
    or
    patron: It was pennies. Nobody missed them but one old busybody. {patron.grievance}
    hero: It was four hundred and six crowns. I was taught to show my working.
    narrator: {Patron} is walked through {town} at noon, carrying the poor box.
  persuade(hero, patron): |
    patron: You cannot prove a thing. {patron.grievance}
    hero: {Mentor} taught you too. You could have gone and owned up, and been given a peppermint.
    patron: {patron.regret} Fetch me a pen. I will write it all down.
    or
    patron: What do you want? I suppose that it is money. {patron.grievance}
    hero: There was a letter to you in the desk. {Mentor} was going to give you until spring to put it back, and tell nobody.
    patron: Until spring. {patron.regret} I shall tell them myself.
  tell(hero, mourner, truth): |
    mourner: I have been keeping the schoolroom aired. I do not know who for. Was it for anything, {hero}?
    hero: It was for the poor box. {Patron} had been robbing it, and {mentor} would not look away. It will all be paid back.
    mourner: Then the sum came out. {Mentor.they} did so like them to come out.
    narrator: At eight the next morning there are children on the step. Somebody has to let them in.
    or
    mourner: People are saying that it was a robbery. It was not, was it? There was nothing to take but chalk.
    hero: {Mentor} found that {patron} had been robbing the poor box, and was going to say so. Now it has been said.
    mourner: Then they shall put that on the stone, and spell it properly.
    narrator: In the desk is a twist of peppermints, marked For {hero}, who will get there in the end.
