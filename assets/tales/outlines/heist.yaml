# The town's treasure is stolen back. Its new owner takes a hostage in exchange.
format: 1
titles: ["The Stealing of {prize}", "A Night at {hall}", "Perfectly Legal", "Finders Keepers"]
premise:
  - >-
    {Prize} {prize.use} in {town}, or did until {miser} took it for arrears of rent. {prize.lack}, and the lawyers
    say that it is all quite in order.
  - >-
    {prize.lack} in {town}, because {miser} has {prize} and a receipt for it. Every honest remedy has now been
    tried.
  - >-
    Nobody in {town} read the small print, and so {prize} has gone to {hall} in a cart. {Client} has been very quiet
    since, and has been seen oiling something.
styles: { tactician: 0.9, power-gamer: 0.6 }

roles:
  town: town
  hall: manor
  cell: den
  client: elder at town
  miser: noble at hall
  burglar: burglar
  prize: relic
  pledge: pledge
  door: back-door
  way: way of cell
given:
  - has(miser, prize) and has(client, pledge)
  - wary(burglar) and prizes(burglar, pledge)
  - knows(burglar, door) and reveals(door, miser)
  - knows(burglar, way) and reveals(way, client) and guards(miser, client)
goals:
  - has(hero, prize)
  - captive(client, miser)
outcomes:
  - has(client, prize) and not confined(client)
  - defeated(miser) and met(client, hero)
  - escorted(burglar, town)
  - escorted(client, hall)
wants:
  hero: ["has(client, prize)", "not confined(client)"]
  miser: ["captive(client, miser)"]
hindered:
  - steal(hero, miser, prize)
  - kill|subdue|persuade(hero, miser)
  - rescue(hero, client)

scenes:
  give(client, hero, pledge): |
    client: I have written four letters to {miser}, {hero}, and prayed. Now I think that we should try burglary.
    hero: I would not know where to begin.
    client: With {burglar}, {burglar.there}. Show {burglar.them} {pledge}. I was not always respectable.
    or
    client: The law is on the side of {miser}, {hero}, so we shall have to go round the back of it.
    hero: Is that not stealing?
    client: I prefer to think of it as an appeal. Take {pledge} to {burglar}, {burglar.there}, and do not ask how I came by it.
    or
    client: I asked {miser} nicely, {hero}, and was charged for the appointment. So it must be burglary.
    hero: Do you know any burglars?
    client: Certainly not. You will find {burglar} {burglar.there}. Show {burglar.them} {pledge}, and say that I am keeping well.
  gain-trust(hero, burglar, pledge): |
    burglar: I have never heard of me, and I was somewhere else at the time.
    hero: {Client} said to show you this.
    burglar: Well, well. The best lookout that I ever had. Here is your purse back.
    or
    burglar: If it is about the lead off the chapel, I was holding it for a friend.
    hero: It is about {pledge}. {Client} thought that you would know it.
    burglar: Know it? I stole it for {client.them}. Sit down. No, that chair is evidence.
  tell(burglar, hero, door): |
    burglar: {Miser} keeps {prize} in a dressing-gown pocket, and walks about {hall} all night, patting it.
    burglar: {door.route} I would do it myself, but I have a creaky ankle now, and it gives me away.
    or
    burglar: Forget the strongroom, it is for show. {Miser} has {prize} in a pocket, and never sleeps, so {hall} it is.
    burglar: {door.route} Breathe through your mouth, and think like furniture.
  steal(hero, miser, prize): |
    miser: Who is that? Are you the new footman?
    hero: Yes. You have a little something on your sleeve. Allow me.
    narrator: {Hero} is over the wall with {prize} before the scream. {prize.found}
    or
    miser: Is that my cocoa? You are late.
    hero: Very sorry. Let me tuck that rug round you. And the other side.
    narrator: {Miser} pats the pocket, and is comforted. It is a potato. {Hero} is already on the road with {prize}.
  kidnap(miser, client): |
    miser: I know whose idea that was. {miser.grievance}
    client: I am sure that I cannot think what you mean.
    miser: Then you shall come and think somewhere quieter, until I have my property back.
    or
    miser: I have been robbed, and you have been seen looking happy. {miser.grievance}
    client: It is the weather. It agrees with me.
    miser: I am taking you as security. You will be returned on receipt of the goods.
  tell(burglar, hero, way, town): |
    burglar: Do not knock, there is nobody in. {Miser} has taken {client} to {cell}, and wants to trade.
    hero: Then I shall have to give it back.
    burglar: {Client} would never speak to you again. We steal people too, you know. {way.route}
    or
    burglar: There is a note on the door. One {client.name}, held at {cell}, to be exchanged. {Miser} has charged for the nail.
    hero: This is my doing.
    burglar: It is only the second half of the job. A person is just a parcel that argues. {way.route}
  kill(hero, miser, cell): |
    miser: Put it on the ground and step away, or your friend goes down the well.
    hero: There is nothing that you would not do for it, is there?
    narrator: There was not. They find eleven keys on {miser}, and nobody to tell.
    or
    miser: Not a step nearer. I will burn this place with your friend in it. It is insured.
    hero: You really would.
    narrator: {Miser} dies with one fist shut. It takes two people to open it, and there is a farthing inside.
  subdue(hero, miser, cell): |
    miser: Have you brought my property?
    hero: I have brought something for you, certainly.
    narrator: {Miser} signs a receipt for {prize}, paid in full, with somebody sitting on {miser.them}.
    or
    miser: I warn you that I shall charge for any damage.
    hero: Start a fresh page.
    narrator: Held upside down, {miser} goes on paying out for nearly a minute.
  persuade(hero, miser, cell): |
    miser: Have you brought my property?
    hero: {prize.lack}. By spring your tenants will all have gone, and you will own a very quiet valley.
    miser: I had not carried the figures that far. {miser.regret}
    or
    miser: It is mine. I have a paper that says so.
    hero: {prize.lack}. And what has it done for you? Have you slept once since you had it?
    miser: It digs in when I lie down. {miser.regret}
  rescue(hero, client, cell): |
    client: You did not give it back? Good. I have had the lock half picked since Tuesday, but I did not like to spoil your moment.
    or
    client: There you are. I have been charged for the bread, the straw and the use of the rat. Tell me that you still have it.
  give(hero, client, prize): |
    hero: {Prize}. It fell off the back of a cart.
    client: How careless of somebody. Thank you, {hero}. I shall preach on honesty this week, I think.
    narrator: {prize.again}
    or
    hero: I found {prize} lying about, inside a dressing gown.
    client: Then it is lost property, and I shall see that it is never found again. Bless you, {hero}.
    narrator: {prize.again}
