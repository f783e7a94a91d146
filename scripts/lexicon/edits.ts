/** Our own changes to the word lists that the default lexicon is built from. All are model-labelled. */

const words = (text: string) => text.trim().split(/\s+/);

/** Ordinary words that none of the lists has. */
export const ADDED = words(`
  ew eww ok aww zen zens arancini bae bestie besties bibimbap bingeable blockchain blockchains
  covid covids downvote downvoted downvotes downvoting dox doxed doxes doxing doxx doxxed doxxes
  doxxing facepalm facepalmed facepalming facepalms frenemies frenemy guac guacs hangrier hangriest
  hangry livestream livestreamed livestreaming livestreams macaron macarons mansplain mansplained
  mansplaining mansplains matcha matchas photobomb photobombed photobombing photobombs sudoku
  sudokus unfollow unfollowing unfollows upvote upvoted upvotes upvoting vax vaxxed wifi yowza
`);

/** Abbreviations and halves of phrases, which a spelling list has and a word game does not. */
export const NOT_WORDS = words('chequed lilly multi mys pilly quo scotchs versa');

/** Slurs with no ordinary meaning, which nobody may play. Plurals in -s, -es and -ies follow. */
export const SLURS = words(`
  abo blackamoor boche bohunk boong boonga bulldyke chinkie coolie cooly dago darkey darkie darky
  dykey faggery faggier faggiest faggotry faggoty faggy feminazi gadjo golliwog golliwogg gollywog
  gook goyisch goyish greaseball gyppie gyppo gyppy haole honkey honkie honky hori hottentot hunkey
  jewed jewing jigaboo kaffir kafir kanaka kike ladyboy lesbo lez lezz lezza lezzie lezzy lubra
  moffie mongoloid mulatta mulatto mulattress munt muntu nance nancified negress negro negrohead
  negroid negroidal negroism negrophil negrophile negrophilism negrophilist nigga niggaz nigger
  niggerdom niggered niggerhead niggering niggerish niggerism niggerling niggery octaroon octoroon
  ofay paki peckerwood picaninny piccanin piccaninny pickaninny pikey polack pooftah poofter poove
  poovery poovier pooviest poovy quadroon raghead redskin sambo schvartze shegetz shemale shiksa
  shikse shikseh shirtlifter shkotzim shvartze spaz spazz spazzed spazzing spic spik squaw squawman
  squawmen towelhead trannie tranny wetback whitey wigga wigger wog woggish wop yid zambo
`);

/** Slurs that also have an ordinary meaning. People may play them, and the bots do not. */
export const AMBIGUOUS = words(`
  chink chinky coon cripple dink dyke fag faggot faggoted faggoting gimp gipsy goy goyim gringo gyp
  gypped gypper gypping gypsy hebe homo hunkie jap jew kraut mick midget mong mongol mongolism
  nancy niggard niggardly papish papism papist pommie pommy poof poofy popish redneck retard
  retardate retarded sheenie sheeny skimo spastic spick
`);

/** The strongest obscenities, which the bots leave alone too. Each is a pattern for part of a word. */
const OBSCENITIES = [
  /fuck/,
  /cunt/,
  /cocksuck/,
  // But not mishit, cushite, shitake, shittim, shittah or shitzu.
  /(?<!mi|cu)shit(?!ake|t[ai]h?m|tah|zu)/,
  /(?:ass|arse)hole/,
  /(?:blow|hand)job/,
  /bitch/,
  /whore/,
  // These count only at the start of a word, and not in slutch or wankle.
  /^slut(?!ch)/,
  /^twats?$/,
  /^wank(?!le)/,
  /^jizz/,
  /^gangbang/,
  /^bukkake/,
  /^felch/,
  /^milfs?$/,
];

export const OBSCENE = new RegExp(OBSCENITIES.map(({ source }) => source).join('|'));
