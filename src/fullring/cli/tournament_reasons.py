"""Why a tournament's settings were refused, in English. Each sentence follows the key that it is about."""

from fullring.game import Refusal
from fullring.money import Currency

REASONS = {
    "tournament-name": "give the tournament a name, on one line",
    "unknown-currency": "use chips, practice or an ISO code such as EUR",
    "freeroll-has-no-fee": "a tournament with no buy-in cannot have a fee",
    "freeroll-needs-pool": "a tournament with no buy-in needs a prize pool from the house",
    "reserve-needs-deals": "a sum can be kept out of a deal only where deals are on",
    "min-players-too-large": "it cannot be above max_players, which is {most}",
    "needs-schedule": "a Sit & Go starts when it is full, not at a time",
    "needs-sit-and-go": "only a Sit & Go reopens; a scheduled tournament can repeat",
    "unknown-time-zone": "name a time zone such as Europe/London or America/New_York",
    "bad-time": 'write a time of day such as "20:00"',
    "too-many-seats": "this game's deck serves at most {most} seats",
    "level-small-blind-too-large": "in level {level} the small blind is larger than the big blind",
    "ante-needed": "no level has an ante: give one, or set this to false",
    "stack-too-small": "it must cover the first big blind and ante, which come to {least}",
    "tournament-needs-clock": "a tournament always has an action clock, so this must be 0",
    "bank-limit-too-small": "it cannot be under bank_seconds, which is {least}",
    "breaks-need-one-rhythm": "give either every_minutes or at_minute",
    "hourly-break-too-long": "an hourly break can last at most {most} minutes",
    "window-needs-one-length": "give either levels or minutes",
    "needs-late-registration": "this needs late_registration",
    "needs-rebuys": "this needs rebuys, which is 0",
    "rebuys-need-window": "say for how many levels or minutes rebuys are open",
    "prizes-of-other-kind": 'this list needs kind = "{kind}"',
    "prizes-needed": "list the prizes from first place down",
    "percent-too-fine": "the share of place {place} has more than two decimals",
    "empty-prize": "place {place} would win nothing: leave it out",
    "prizes-rise": "place {place} would win more than the place above it",
    "prizes-do-not-add-up": "the shares add up to {total}, not 100",
    "prizes-not-covered": "the smallest field, of {players}, makes a pool of only {amount}",
    "too-much-money": "a full field could bring more money than the room can count: lower this or max_players",
    "too-many-chips": "a full field could hold more chips than the room can count: lower this or max_players",
    "multi-entry-needs-schedule": "a Sit & Go takes one entry from each player",
    "prizes-set-by-format": "a satellite or a Twister sets its own prizes: write prizes = {{}}",
    "bounty-needs-buy-in": "bounties come out of the buy-in, and this leaves nothing for them",
    "needs-mystery": 'only bounties of kind = "mystery" start later',
    "mystery-level": 'give this and starts = "level" together',
    "needs-flights": "only a tournament with flights has a Day 2",
    "satellite-too-dear": "it must be less than the prize, which is worth {amount}",
    "seats-need-a-price": "this needs a buy_in, which is what a seat is worth",
    "practice-ticket": "there are no tickets in practice chips",
    "package-has-no-target": "a live package cannot have a target or a direct_seat",
    "package-name": "name the live event, on one line",
    "package-organiser": "name the organiser, on one line",
    "day-1-has-no-bubble": "a Day 1 pays no prizes, so it has no bubble",
    "days-out-of-order": "day_ones must begin with 0, and each day must start after the one before",
    "day-levels-out-of-order": "each day needs a higher last_level than the one before, and the last day has none",
    "past-day-1": "it must fit into a Day 1, so its level can be at most {most}",
    "not-in-a-twister": "a Twister cannot have this",
    "twister-is-three-handed": "a Twister is no-limit Hold'em at one table of three, and starts when-full",
    "multiplier-twice": "a multiplier is listed twice",
    "odds-do-not-add-up": "the chances add up to {total}, but out_of is {out_of}",
    "twister-pays-too-much": "on average the prize would be more than the three buy-ins",
    "boost-on-no-such-multiplier": "list one or more of the multipliers in twister.odds",
}


def reason(refusal: Refusal, currency: Currency) -> str:
    params = dict(refusal.params)
    if "amount" in params:
        params["amount"] = currency.text(int(params["amount"]))
    return f"{refusal.field}: {REASONS[refusal.code].format_map(params)}"
