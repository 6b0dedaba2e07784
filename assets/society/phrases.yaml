# How a society's doings are told. See docs/society.md.
# {deed} is an earlier event, as a clause. Anyone may be "they", so no line says "{who.they} was".
format: 1

somebody: somebody
seasons: [Spring, Summer, Autumn, Winter]

kin:
  spouse: { she: wife, he: husband, they: spouse }
  parent: { she: mother, he: father, they: parent }
  child: { she: daughter, he: son, they: child }
  sibling: { she: sister, he: brother, they: sibling }
  cousin: { she: cousin, he: cousin, they: cousin }
  ally: { she: friend, he: friend, they: friend }
  sweetheart: { she: beloved, he: beloved, they: beloved }

# How {who} came by a belief. {other} is the teller.
sources:
  did: "{Who} knows very well that {deed}."
  suffered: "{Who} knows at first hand that {deed}."
  saw: "{Who} was there when {deed}."
  told: "{Who} heard from {other} that {deed}."
  found: "{Who} found out that {deed}."

events:
  gossip: ["{Who} told {other} that {deed}."]
  lie: ["{Who} told {other} that {deed}, and knew better."]
  discover: ["{Who} found out that {deed}."]
  # {other} came to do {told} and {who} stopped it.
  foiled:
    - "{Other} came {told}, and had to be carried home."
    - "{Other} tried {told}, and got the worst of it."
    - "{Other} set out {told}, but {who} was ready."
  unseen: ["Nobody saw.", "It was done by night.", "Not even a dog barked."]
  ousted: ["{Other} was turned out.", "That was the end of the reign of {other}."]
  spite: ["It was meant for {other}."]
  tradeQuarrel:
    - "{Who} and {other}, who were in the same trade, fell out over prices."
    - "{Who} accused {other} of poaching {who.their} customers."
  freshQuarrel:
    - "{Who} and {other} fell out over a boundary stone."
    - "{Who} and {other} fell out over a borrowed ladder."
    - "{Who} and {other} fell out over whose goat it was."
    - "{Who} and {other} fell out over a seat by the fire."
    - "{Who} and {other} fell out over a debt of fourpence."
    - "{Who} and {other} fell out over a pear tree that leaned."
    - "{Who} and {other} fell out over the right way to lay a hedge."
    - "{Who} and {other} fell out over a remark about turnips."

# The same, put after "that".
recalled:
  gossip: "{who} told {other} that {deed}"
  lie: "{who} spread the lie that {deed}"
  discover: "{who} found out that {deed}"
  foiled: "{other} tried {told}"
  ousted: "{who} took {place} from {other}"

attempts:
  kill: "to kill {who} {there}"
  subdue: "to thrash {who} {there}"
  seize: "to take {place} from {who}"
  destroy: "to burn {place} over the head of {who}"

# Why {who} did it. {other} is the teller, or for `ally` the one who suffered for a friend's deed.
reasons:
  own: ["It had been on {who.their} mind ever since {deed}."]
  suffered:
    - "{Who.they} had not forgotten that {deed}."
    - "It went back to the day when {deed}."
    - "It had been coming ever since {deed}."
  kindness: ["{Who.they} remembered how {deed}."]
  saw: ["{Who.they} had been there when {deed}.", "{Who.they} had stood and watched while {deed}."]
  told: ["{Who.they} had heard from {other} that {deed}.", "{Other} had told {who.them} that {deed}."]
  found: ["{Who.they} had found out that {deed}."]
  ally: ["{Other} had only stood by {third}."]
  lied: ["It was a lie."]
  mistaken: ["It was not so: {other} had made it up."]
  desire: ["{Who.they} had always wanted {told}."]

fates:
  killed: ["died at the hands of {other}"]
  rules: ["holds {place}"]
  married: ["is married to {other}"]
  uprooted: ["had to leave {place}"]
  resolved: ["got the better of {who.their} {fact} by learning {told}"]
  unresolved: ["has paid for {who.their} {fact} but has yet to learn {told}"]
  unsuspected: ["was never found out for killing {other}"]
