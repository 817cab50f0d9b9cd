"""A theme's `example` → its words, and the game that they tell, as the rules play it."""

from collections.abc import Sequence

from gbts_print.document.nodes import Text
from gbts_print.problems import did_you_mean, refusal
from gbts_print.rules.backgrounds import PLAIN, Challenge, KeywordPlace, skill_challenge
from gbts_print.rules.cards import Card
from gbts_print.rules.example import Example, ExampleEnding, ExampleTurn, example_table, play_out
from gbts_print.rules.retelling import IllegalMove, Retelling
from gbts_print.rules.ruleset import Ruleset
from gbts_print.theme.content import Content
from gbts_print.theme.deck import card_named
from gbts_print.theme.model import Backgrounds, Special, Telling, ToldScene
from gbts_print.theme.naming import folded, original
from gbts_print.theme.schema.example import ExampleEntry

_ROLES = ("ally", "narrator", "protagonist")
_CHALLENGE_KEYS = ("stat", "challenge", "keyword", "under", "turned")
_KEYS = {
    "the opening": ("text", "players", "background"),
    "a turn": ("title", "text", "after", *_ROLES, "omen", *_CHALLENGE_KEYS),
    "the ending": ("title", "text", "ending", "met", "counter", "score", "epilogue"),
}
_ARCANA = (
    "Fool", "Magician", "High Priestess", "Empress", "Emperor", "Hierophant", "Lovers", "Chariot", "Strength", "Hermit",
    "Wheel of Fortune", "Justice", "Hanged Man", "Death", "Temperance", "Devil", "Tower", "Star", "Moon", "Sun",
    "Judgement", "World",
)  # fmt: skip


def read_example(
    entries: list[ExampleEntry], rules: Ruleset, module: Backgrounds | None, omens: Sequence[Special], content: Content
) -> Telling | None:
    """It stops at the first wrong move, since every later one depends on it."""
    if entries:
        with content.problems.gathering():
            return _ExampleReader(rules, module, omens, content).telling(entries)
    return None


class _ExampleReader:
    def __init__(self, rules: Ruleset, module: Backgrounds | None, omens: Sequence[Special], content: Content) -> None:
        self._rules, self._module, self._omens, self._content = rules, module, omens, content
        self._background = 0
        self._keyword_places: dict[Text, int] = {}

    def telling(self, entries: list[ExampleEntry]) -> Telling:
        blank, turns = ExampleEntry(source=entries[0].source, places={}), entries[:]
        closing = turns.pop() if turns[-1].places.keys() & {"ending", "epilogue", "met"} else blank
        opening = turns.pop(0) if turns and not turns[0].places.keys() & set(_ROLES) else blank
        for entry, part in ((opening, "the opening"), *((turn, "a turn") for turn in turns), (closing, "the ending")):
            self._refuse_strays(entry, part)
        if not turns:
            raise refusal("this example has no turn", blank.source, "add - {ally: 9H, narrator: 8S, protagonist: 4H}")
        if opening.background and self._module:
            self._background = _place(opening.background, [one.name for one in self._module.choices], "background")

        players = self._players(opening, len(turns))
        retelling = Retelling(self._rules, players)
        named = {self._omen(turn.omen) for turn in turns if turn.omen}
        played = []
        try:
            for entry in turns:
                played.append(self._turn(entry, retelling, named))
            entry = closing
            ending = play_out(retelling.game, self._background) if closing is blank else self._ending(entry, retelling)
        except IllegalMove as move:
            if not move.card:
                raise refusal(move.message, entry.at(move.key), move.hint) from None
            names = entry.ending[::-1] if move.key == "ending" else [getattr(entry, move.key)]
            name = next(name for name in names if self._card(name) == move.card)
            raise refusal(f"{name} {move.message}", name.source, move.hint) from None
        scenes = tuple(self._scene(turn, turn.after) for turn in turns)
        introduction, end = self._scene(opening, None).text, self._scene(closing, closing.epilogue)
        return Telling(Example(players, tuple(played), ending), self._background, introduction, scenes, end)

    def _refuse_strays(self, entry: ExampleEntry, part: str) -> None:
        for key in entry.places:
            if key not in _KEYS[part]:
                home = next(name for name, keys in _KEYS.items() if key in keys)
                hint = "the opening comes first and has no cards; a turn has three; the ending comes last"
                raise refusal(f'"{key}" belongs to {home}, and this is {part}', entry.at(key), hint)
            if key in (*_CHALLENGE_KEYS, "background") and not self._module:
                raise refusal(f'"{key}" needs a game with backgrounds', entry.at(key), "delete it")
            if key == "omen" and self._rules.deck.kind != "tarot":
                raise refusal("omens are tarot's major arcana, and this deck has none", entry.at(key), "delete it")

    def _players(self, opening: ExampleEntry, told: int) -> int:
        lengths = self._rules.turns
        if opening.players and opening.players not in lengths:
            hint = f"use one of: {', '.join(map(str, lengths))}"
            raise refusal(f"this game is not for {opening.players}", opening.at("players"), hint)
        whole = next((count for count in reversed(list(lengths)) if lengths[count] == told), None)
        return opening.players or whole or example_table(self._rules, told)

    def _turn(self, entry: ExampleEntry, retelling: Retelling, named: set[int]) -> ExampleTurn:
        game = retelling.game
        if not game.turns_left:
            cause = f"it lasts {game.turns_played} turns" if game.journey.counter else "the counter has reached 0"
            raise refusal(f"the journey is over before this turn: {cause}", entry.source, "delete this turn")
        if missing := next((role for role in _ROLES if not getattr(entry, role)), None):
            raise refusal(f'"{missing}" is missing', entry.source, f"add that card, as in {missing}: {self._sample()}")
        ally, narrator, played = (self._card(getattr(entry, role)) for role in _ROLES)
        among = [omen for omen in game.omens_left if omen not in named] or game.omens_left
        if entry.omen and (among := [self._omen(entry.omen)])[0] not in game.omens_left:
            raise refusal(f'"{entry.omen}" has been turned already', entry.omen.source, "choose another omen")
        challenge = self._challenge(entry)
        if challenge.turns_a_card and not entry.turned:
            hint = f"add the deck's top card, as in turned: {self._sample()}"
            raise refusal(f"this challenge is a {challenge.draw}, which turns up a card", entry.source, hint)
        if entry.turned and not challenge.turns_a_card:
            raise refusal(
                "only a half or a double turns up a card, and this is neither", entry.at("turned"), "delete it"
            )
        turned = self._card(entry.turned) if entry.turned else None
        omen = game.turn_omen(among)
        return ExampleTurn(retelling.turn(ally, narrator, played, challenge, turned), omen)

    def _challenge(self, entry: ExampleEntry) -> Challenge:
        if not (module := self._module):
            return PLAIN
        names = [stat.name for stat in module.stats]
        if not entry.stat:
            hint = f"add the one that the narrator names, as in stat: {original(names[0])}"
            raise refusal("with backgrounds, every challenge tests a stat", entry.source, hint)
        stat = _place(entry.stat, names, "stat")
        modifier = module.choices[self._background].modifiers[stat]
        place: KeywordPlace = "without"
        if keyword := self._keyword(entry):
            under = _place(entry.under, names, "stat") if entry.under else self._keyword_places.get(keyword, stat)
            if not module.stats[under].core:
                message = f'"{original(names[under])}" is not a core stat, so no keyword can go under it'
                raise refusal(message, entry.at("under" if entry.under else "keyword"), 'give a core stat as "under"')
            if (before := self._keyword_places.setdefault(keyword, under)) != under:
                message = f'an earlier turn has "{entry.keyword}" under {original(names[before])}'
                raise refusal(message, entry.at("under"), "a keyword stays where it was written")
            place = "tested_stat" if under == stat else "other_stat"
        elif entry.under:
            raise refusal(
                '"under" says where a keyword is written, and there is none', entry.at("under"), 'add "keyword:"'
            )
        if entry.challenge or keyword:
            return skill_challenge(stat, modifier, entry.challenge or "boosted", place)
        return Challenge(stat, modifier)

    def _ending(self, entry: ExampleEntry, retelling: Retelling) -> ExampleEnding:
        judged: dict[str, list[int]] = {}
        for place, condition in enumerate(self._rules.conditions):
            if condition.kind not in ("counter", "companions"):
                judged[str(place + 1)] = [place]
            if condition.kind in ("mission", "weakness"):
                judged.setdefault(condition.kind, []).append(place)
        for name in entry.met:
            if folded(name) not in judged:
                hint = f"use any of: {', '.join(judged)}" if judged else "delete it"
                raise refusal(f'"{name}" is no condition that the table judges', name.source, hint)
        met = {place for name in entry.met for place in judged[folded(name)]}
        return retelling.ending(entry.counter, entry.score, met, [self._card(name) for name in entry.ending])

    def _scene(self, entry: ExampleEntry, after: Text | None) -> ToldScene:
        text, later = (self._content.prose(words, entry.source) for words in (entry.text, after))
        return ToldScene(entry.title, text, later, self._keyword(entry))

    def _keyword(self, entry: ExampleEntry) -> Text | None:
        """Any background's will do, since keywords are also gained in play."""
        if not entry.keyword or not self._module:
            return None
        names = [keyword.name for background in self._module.choices for keyword in background.keywords]
        return names[_place(entry.keyword, names, "keyword")]

    def _card(self, name: Text) -> Card:
        if card := card_named(name, self._rules.deck):
            return card
        raise refusal(f'"{name}" names no one card of this deck', name.source, f"write it like this: {self._sample()}")

    def _sample(self) -> str:
        deck = self._rules.deck
        rank, suit = (
            original(name) if isinstance(name, Text) else name for name in (deck.ranks[1].name, deck.suits[0].name)
        )
        return f"{rank} of {suit}"

    def _omen(self, name: Text) -> int:
        own = {folded(original(omen.name)): number for number, omen in enumerate(self._omens) if omen.name}
        usual = {
            folded(words): number
            for number, arcanum in enumerate(_ARCANA)
            for words in (str(number), arcanum, f"The {arcanum}")
        }
        if (number := (usual | own).get(folded(name))) is None:
            raise refusal(f'unknown omen "{name}"', name.source, "give its name, or its number from 0 to 21")
        return number


def _place(name: Text, names: Sequence[Text], what: str) -> int:
    """A translation keeps the original's names here."""
    known = [original(one) for one in names]
    if folded(name) not in (keys := list(map(folded, known))):
        raise refusal(f'unknown {what} "{name}"', name.source, did_you_mean(name, known))
    return keys.index(folded(name))
