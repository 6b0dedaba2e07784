# The English by which another author's PDDL task is understood and told. See docs/reference/plot.md.
format: 1

# Types, and predicates of one argument, that tell what an object is.
classes:
  hero: player protagonist hero heroine
  person: person people character creature agent actor human humanoid being npc monster spirit passenger
  place: place location loc room area site region zone city town floor locale waypoint

# Predicates whose meaning the game shows.
senses:
  alive: alive living is-alive isalive
  dead: dead killed slain is-dead isdead
  undead: zombie undead ghost vampire
  holding: has have holds holding carries carrying possesses
  located: at at-location at-place in-room located located-at is-at

# Names that take "the", besides the lexicon's. Any other person or place is taken for a proper name.
commonNouns: army crowd mob gang crew police enemy owner seller buyer broker chemist victim boss driver pilot alien
peoples: nazis romans greeks trojans vikings saxons normans spartans persians martians
initials: usa uk ussr fbi cia

# Further words for each environment: kinds of place, and then what is done there.
environments:
  village: airport alley barn depot location park ranch shed shop station store street warehouse workshop
  manor: attic bank bar bathroom bedroom corridor floor garage hallway house kitchen lab library lobby office room saloon school
  cave: cell jail jailhouse ledge prison sewer vault
  forest: woodshed
  meadow: junction outside road
  mountain: planet surface
  coast: dock ship
  desert: excavate dig

# Words of an action's name that stand for an argument and add nothing.
fillers: thing things person people item object location place someone something once action
particles: up down out off away back over
prepositions: to from for with at in on into onto of about

# Verbs of going. A journey under any other name is told with "go" or "take".
moves: go travel walk run ride fly sail drive swim climb crawl move teleport flee return
# Those that can also take another along, as in "ride the horse".
carries: ride fly sail drive move teleport escort lead carry drag
# Verbs that say by themselves that someone dies.
fatal: die kill slay murder execute assassinate drown
# Verbs that another verb follows.
auxiliaries: begin start try fail refuse
# The word that comes between a verb and whoever it is done to.
links:
  to: propose talk speak listen apologise apologize confess lie pray appear surrender report
  of: die dream
  at: look shout smile
  for: wait
  with: argue dance flirt plead
# Actions that are named by a noun, by the noun's ending.
idioms:
  spell: cast a {name} on
  bite: suffer a {name}
  wound: suffer a {name}

# The past tenses that no rule gives.
pasts:
  {
    be: was,
    beat: beat,
    become: became,
    begin: began,
    bet: bet,
    bind: bound,
    bite: bit,
    blow: blew,
    break: broke,
    bring: brought,
    build: built,
    buy: bought,
    cast: cast,
    catch: caught,
    choose: chose,
    come: came,
    control: controlled,
    cut: cut,
    deal: dealt,
    dig: dug,
    do: did,
    draw: drew,
    drink: drank,
    drive: drove,
    eat: ate,
    equip: equipped,
    fall: fell,
    feed: fed,
    feel: felt,
    fight: fought,
    find: found,
    flee: fled,
    fly: flew,
    forget: forgot,
    forgive: forgave,
    freeze: froze,
    get: got,
    give: gave,
    go: went,
    grow: grew,
    hang: hung,
    have: had,
    hear: heard,
    hide: hid,
    hit: hit,
    hold: held,
    hurt: hurt,
    keep: kept,
    kidnap: kidnapped,
    kneel: knelt,
    know: knew,
    lay: laid,
    lead: led,
    leave: left,
    lend: lent,
    let: let,
    light: lit,
    lose: lost,
    make: made,
    meet: met,
    patrol: patrolled,
    pay: paid,
    put: put,
    read: read,
    ride: rode,
    ring: rang,
    rise: rose,
    run: ran,
    say: said,
    see: saw,
    seek: sought,
    sell: sold,
    send: sent,
    set: set,
    shake: shook,
    shoot: shot,
    shut: shut,
    sing: sang,
    sink: sank,
    sit: sat,
    slay: slew,
    sleep: slept,
    speak: spoke,
    spend: spent,
    stand: stood,
    steal: stole,
    strike: struck,
    swear: swore,
    swim: swam,
    take: took,
    teach: taught,
    tear: tore,
    tell: told,
    think: thought,
    throw: threw,
    travel: travelled,
    wake: woke,
    wear: wore,
    weep: wept,
    win: won,
    withdraw: withdrew,
    write: wrote,
  }
