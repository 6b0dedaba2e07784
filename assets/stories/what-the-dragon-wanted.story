title: What the Dragon Wanted
hero: Juniper

look of Juniper: moss coat, cream trim, tan skin, curly black hair, sword
look of Lady Sabine: teal dress, gold trim, long red hair, no hat
look of Captain Marlo: red coat, black trim, dark skin, black hair, braid, kerchief, sword
look of Pell: purple coat, gold trim, short grey hair, no beard, top hat, dagger
pronouns of Juniper: they
pronouns of Captain Marlo: she
pronouns of Pell: he
pronouns of Red Dragon: she
environment of Gullhaven: village

destroy(Red Dragon, Gullhaven)
  Red Dragon says: Not in this one. Not in this one. WHERE?
  narrator: The dragon lifts each roof in Gullhaven, looks underneath, and burns what is left.

heal(Juniper, Lady Sabine, Gullhaven)
  Juniper says: Hold still, my lady. I mostly do goats, but a leg is a leg.
  Lady Sabine says: Everyone got to the boats. I counted twice. Did you see her face, {hero}? She was crying.

escort(Juniper, Lady Sabine, Thistle Manor)
  Lady Sabine says: Home. Forty rooms, and by tonight there will be a family in every one.

ally(Juniper, Pell, Thistle Manor)
  Pell says: Pell, steward of this house. If you are asking questions about dragons, I had better come along.
  Juniper says: She has lost something. Who would know what?
  Pell says: Nobody. Certainly not the smugglers. And I should keep out of the desert, if I were you.

any order:
  search(Juniper, sun key, the Glass Desert)
    narrator: Under a drift of hot sand lies a brass key. Someone has tied a very neat label to it.

  subdue(Juniper, Captain Marlo, Smugglers' Cove)
    Captain Marlo says: We are closed. We have always been closed. This is not even a cove.
    Juniper says: Gullhaven is ashes, and Lady Sabine nearly was. Talk, or draw.

  tell(Captain Marlo, Juniper, the stolen egg, Smugglers' Cove)
    Captain Marlo says: Sabine was hurt? Nobody told me that. We used to go crabbing together.
    Captain Marlo says: I carried one crate to the old ruins for a man in a mask. It was warm, {hero}. It hiccuped.
end

unlock(Juniper, sun key, old ruins)
  narrator: The gate is a thousand years old, and was oiled last week.

take(Juniper, dragon's egg, old ruins)
  narrator: The egg has nearly gone cold. Tucked inside a coat, it gives one small knock.

betray(Pell, Juniper, old ruins)
  Pell says: I did tell you to keep out of the desert.
  Juniper says: The label. It was your handwriting.
  Pell says: Thirty years of other people's accounts. That egg is the first thing that was ever going to be mine.

kill(Pell, Lady Sabine, old ruins)
  Lady Sabine says: I followed you both, bad leg and all. Put the knife down, Pell. You taught me my sums.
  narrator: The blow was meant for {hero}. She had only to stand still, and she stepped in front of it.

subdue(Juniper, Pell, old ruins)
  Pell says: She was not supposed to be here. I had it all worked out.
  Juniper says: You will live, Pell, and you will carry every brick of Gullhaven yourself.

persuade(Juniper, Red Dragon, Cinder Peak)
  Red Dragon says: I have eleven towns left to look in. Be brief.
  Juniper says: Stop roaring for a moment, and listen to my coat.
  narrator: Knock, says the coat. Knock, knock.

give(Juniper, Red Dragon, dragon's egg, Cinder Peak)
  Red Dragon says: You kept her warm. After what I did. What do I owe?
  Juniper says: A town. And there is someone at the ruins who has gone cold too.

revive(Red Dragon, Lady Sabine, old ruins)
  narrator: A dragon has one gentle breath, and saves it for the hatching. She finds that it will stretch to two.
  Lady Sabine says: Why does everything smell of toast?

marry(Captain Marlo, Lady Sabine, Gullhaven)
  Captain Marlo says: I meant to ask when I was rich. Then you went and died, so I am asking now.
  Lady Sabine says: You will have to pay harbour dues. Yes. Of course, yes.

crown(Juniper, Lady Sabine, Gullhaven)
  Juniper says: The town has voted. It is only eggshell and fishing line, but it is yours.
  Lady Sabine says: Queen of no roofs at all. Well, pass me a hammer, {hero}.
  narrator: Overhead, something very small is learning to fly.

outcome: crowned(Lady Sabine) and has(Red Dragon, dragon's egg)
outcome: has(Red Dragon, dragon's egg)
Pell wants: has(Pell, dragon's egg)
Red Dragon wants: has(Red Dragon, dragon's egg)
