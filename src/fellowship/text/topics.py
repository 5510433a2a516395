"""The plan of the reference. Lists of ids are written as strings, a space between each."""

from typing import Final, NamedTuple


class Topic(NamedTuple):
    id: str  # its words are the message `rule-<id>`
    explains: str  # terms, causes, verbs and kinds of prompt
    related: str


RULES: Final = {
    "basics": (
        Topic("overview", "", "winning turn six_actions edition"),
        Topic("winning", "won lost", "hope objective destroy_the_ring"),
        Topic("hope", "", "search haven skies_darken supply"),
        Topic("map", "location region pick_location pick_region", "atlas special_path travel"),
        Topic("atlas", "", "map haven muster"),
        Topic("special_path", "", "travel map faramir"),
        Topic("character", "pick_character", "turn solo"),
        Topic(
            "symbol",
            "friendship valor stealth resistance token pay spend_token spend_card take_token",
            "prepare supply",
        ),
        Topic(
            "troops",
            "shadow dwarven elven rohirrim add_troops send_troops send_shadow remove_shadow",
            "muster battle supply",
        ),
        Topic("supply", "empty_supply", "hope troops symbol"),
        Topic("haven", "stronghold haven_fell", "capture prepare outpost"),
        Topic("nazgul", "eye fly summon", "search battle orders"),
        Topic("choices", "decline done chance", "any_time"),
    ),
    "setup": (
        Topic("setup", "seed_shadow deal_card", "difficulty scenario solo"),
        Topic("difficulty", "", "setup skies_darken"),
        Topic("scenario", "", "setup objective"),
        Topic("solo", "", "turn prepare arwen council_of_elrond"),
    ),
    "turn": (
        Topic("turn", "actions end_actions", "six_actions draw shadow_card any_time"),
        Topic("any_time", "event play go_on", "turn hand_limit"),
        Topic("hand_limit", "discard", "draw any_time"),
        Topic(
            "draw",
            "before_draw draw_card empty_deck",
            "skies_darken hand_limit",
        ),
        Topic(
            "peek",
            "reveal_player_card reveal_shadow_card arrange_player_cards arrange_shadow_cards "
            "put_next",
            "galadriel legolas elronds_foresight infiltrate_morgul",
        ),
    ),
    "actions": (
        Topic("six_actions", "", "turn travel fellowship prepare muster attack capture"),
        Topic(
            "travel",
            "toll sneak risk_search conceal travel_party bring bring_troops bring_all set_out",
            "map special_path search",
        ),
        Topic("fellowship", "", "hand_limit boromir arwen"),
        Topic("prepare", "", "symbol haven"),
        Topic("muster", "", "troops supply"),
        Topic("attack", "optional_battle give_battle", "battle nazgul"),
        Topic("capture", "", "haven outpost"),
    ),
    "dice": (
        Topic("search", "slip weary exposed recall", "roll travel frodo_sam"),
        Topic("battle", "rout exchange overrun casualties lose_troop", "roll attack haven"),
        Topic("roll", "throw alter_roll accept_roll reroll show_valor", "search battle ordeal"),
        Topic("ordeal", "", "confront_the_balrog shelobs_lair"),
    ),
    "shadow": (
        Topic(
            "skies_darken",
            "threat order_darkenings between_darkenings resolve_first",
            "draw shadow_card",
        ),
        Topic(
            "shadow_card",
            "flag banner flip before_shadow_card flip_shadow_card show_back empty_shadow_deck",
            "advance reinforce drums_of_war wheels_of_saruman",
        ),
        Topic("advance", "", "battle haven"),
        Topic("reinforce", "", "orders battle"),
        Topic("orders", "hunt deploy", "nazgul search"),
    ),
    "quest": (
        Topic("objective", "rewards reward take_trophy put_on_card", "destroy_the_ring outpost"),
        Topic("outpost", "", "capture frecas_heirs secure_the_anduin"),
    ),
    "sources": (
        Topic("edition", "", "overview disputed"),
        Topic("disputed", "", "shelobs_lair oathbreakers gwaihir rohan_lends_horses"),
    ),
}

# The rules that a card leans on, beyond those of its kind.
CARD_RULES: Final = {
    "frodo_sam": "search",
    "gwaihir": "attack disputed",
    "red_arrow": "attack",
    "rohan_lends_horses": "travel disputed",
    "elven_cloaks": "travel",
    "destroy_the_ring": "search winning",
    "confront_the_balrog": "ordeal",
    "shelobs_lair": "ordeal disputed",
    "oathbreakers": "disputed",
    "frecas_heirs": "outpost",
    "secure_the_anduin": "outpost",
}
