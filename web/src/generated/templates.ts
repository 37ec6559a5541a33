// Made by scripts/generate-types. Do not edit.
import type { TournamentSettings } from "./socket";

export const TOURNAMENT_DEFAULTS = {
  "name": "",
  "currency": "chips",
  "variant": "holdem",
  "limit": "no-limit",
  "straight_over_trips": false,
  "seats": 9,
  "buy_in": 1000,
  "fee": 0,
  "guarantee": 0,
  "stack": 10000,
  "start": "scheduled",
  "starts_at": null,
  "min_players": 2,
  "max_players": 10000,
  "waiting_list": false,
  "repeat": null,
  "reopens": false,
  "time_zone": "UTC",
  "groups": [],
  "structure": {
    "levels": [
      {
        "small_blind": 50,
        "big_blind": 100,
        "ante": 0,
        "minutes": 10
      }
    ],
    "big_blind_ante": false
  },
  "breaks": null,
  "timing": {
    "turn_seconds": 20,
    "bank_seconds": 20,
    "bank_gain_seconds": 10,
    "bank_gain_hands": 50,
    "bank_most_seconds": 90,
    "called_seconds": 0,
    "pause_ms": 2500,
    "bot_ms": 0
  },
  "late_registration": null,
  "bubble_pause": false,
  "re_entries": 0,
  "rebuys": 0,
  "rebuy_window": null,
  "rebuy_when_short": false,
  "add_on": null,
  "prizes": {
    "kind": "field",
    "percent": [],
    "amounts": []
  },
  "hand_for_hand": [
    "bubble",
    "last-two-tables"
  ],
  "deals": true,
  "deal_reserve": 0,
  "entries_at_once": 1,
  "seats_only": false,
  "bounty": null,
  "satellite": null,
  "flights": null,
  "twister": null,
  "live": false,
  "api_bots": false
} satisfies TournamentSettings;

export const TEMPLATES = {
  "sit-and-go": {
    "name": "Sit & Go",
    "currency": "chips",
    "variant": "holdem",
    "limit": "no-limit",
    "straight_over_trips": false,
    "seats": 6,
    "buy_in": 1000,
    "fee": 0,
    "guarantee": 0,
    "stack": 1500,
    "start": "when-full",
    "starts_at": null,
    "min_players": 2,
    "max_players": 6,
    "waiting_list": false,
    "repeat": null,
    "reopens": false,
    "time_zone": "UTC",
    "groups": [],
    "structure": {
      "levels": [
        {
          "small_blind": 10,
          "big_blind": 20,
          "ante": 0,
          "minutes": 5
        }
      ],
      "big_blind_ante": false
    },
    "breaks": null,
    "timing": {
      "turn_seconds": 15,
      "bank_seconds": 20,
      "bank_gain_seconds": 10,
      "bank_gain_hands": 50,
      "bank_most_seconds": 90,
      "called_seconds": 0,
      "pause_ms": 2500,
      "bot_ms": 0
    },
    "late_registration": null,
    "bubble_pause": false,
    "re_entries": 0,
    "rebuys": 0,
    "rebuy_window": null,
    "rebuy_when_short": false,
    "add_on": null,
    "prizes": {
      "kind": "percent",
      "percent": [
        65.0,
        35.0
      ],
      "amounts": []
    },
    "hand_for_hand": [
      "bubble",
      "last-two-tables"
    ],
    "deals": true,
    "deal_reserve": 0,
    "entries_at_once": 1,
    "seats_only": false,
    "bounty": null,
    "satellite": null,
    "flights": null,
    "twister": null,
    "live": false,
    "api_bots": false
  },
  "freezeout": {
    "name": "Freezeout",
    "currency": "chips",
    "variant": "holdem",
    "limit": "no-limit",
    "straight_over_trips": false,
    "seats": 9,
    "buy_in": 1000,
    "fee": 0,
    "guarantee": 0,
    "stack": 10000,
    "start": "scheduled",
    "starts_at": null,
    "min_players": 2,
    "max_players": 10000,
    "waiting_list": false,
    "repeat": null,
    "reopens": false,
    "time_zone": "UTC",
    "groups": [],
    "structure": {
      "levels": [
        {
          "small_blind": 50,
          "big_blind": 100,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 75,
          "big_blind": 150,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 100,
          "big_blind": 200,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 150,
          "big_blind": 300,
          "ante": 300,
          "minutes": 10
        },
        {
          "small_blind": 200,
          "big_blind": 400,
          "ante": 400,
          "minutes": 10
        },
        {
          "small_blind": 300,
          "big_blind": 600,
          "ante": 600,
          "minutes": 10
        },
        {
          "small_blind": 400,
          "big_blind": 800,
          "ante": 800,
          "minutes": 10
        },
        {
          "small_blind": 500,
          "big_blind": 1000,
          "ante": 1000,
          "minutes": 10
        },
        {
          "small_blind": 750,
          "big_blind": 1500,
          "ante": 1500,
          "minutes": 10
        },
        {
          "small_blind": 1000,
          "big_blind": 2000,
          "ante": 2000,
          "minutes": 10
        },
        {
          "small_blind": 1500,
          "big_blind": 3000,
          "ante": 3000,
          "minutes": 10
        },
        {
          "small_blind": 2000,
          "big_blind": 4000,
          "ante": 4000,
          "minutes": 10
        },
        {
          "small_blind": 3000,
          "big_blind": 6000,
          "ante": 6000,
          "minutes": 10
        },
        {
          "small_blind": 4000,
          "big_blind": 8000,
          "ante": 8000,
          "minutes": 10
        },
        {
          "small_blind": 5000,
          "big_blind": 10000,
          "ante": 10000,
          "minutes": 10
        }
      ],
      "big_blind_ante": true
    },
    "breaks": {
      "minutes": 5,
      "every_minutes": null,
      "at_minute": 55
    },
    "timing": {
      "turn_seconds": 20,
      "bank_seconds": 20,
      "bank_gain_seconds": 10,
      "bank_gain_hands": 50,
      "bank_most_seconds": 90,
      "called_seconds": 0,
      "pause_ms": 2500,
      "bot_ms": 0
    },
    "late_registration": {
      "levels": 4,
      "minutes": null
    },
    "bubble_pause": false,
    "re_entries": 0,
    "rebuys": 0,
    "rebuy_window": null,
    "rebuy_when_short": false,
    "add_on": null,
    "prizes": {
      "kind": "field",
      "percent": [],
      "amounts": []
    },
    "hand_for_hand": [
      "bubble",
      "last-two-tables"
    ],
    "deals": true,
    "deal_reserve": 0,
    "entries_at_once": 1,
    "seats_only": false,
    "bounty": null,
    "satellite": null,
    "flights": null,
    "twister": null,
    "live": false,
    "api_bots": false
  },
  "rebuy": {
    "name": "Rebuy",
    "currency": "chips",
    "variant": "holdem",
    "limit": "no-limit",
    "straight_over_trips": false,
    "seats": 9,
    "buy_in": 1000,
    "fee": 0,
    "guarantee": 0,
    "stack": 5000,
    "start": "scheduled",
    "starts_at": null,
    "min_players": 2,
    "max_players": 10000,
    "waiting_list": false,
    "repeat": null,
    "reopens": false,
    "time_zone": "UTC",
    "groups": [],
    "structure": {
      "levels": [
        {
          "small_blind": 50,
          "big_blind": 100,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 75,
          "big_blind": 150,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 100,
          "big_blind": 200,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 150,
          "big_blind": 300,
          "ante": 300,
          "minutes": 10
        },
        {
          "small_blind": 200,
          "big_blind": 400,
          "ante": 400,
          "minutes": 10
        },
        {
          "small_blind": 300,
          "big_blind": 600,
          "ante": 600,
          "minutes": 10
        },
        {
          "small_blind": 400,
          "big_blind": 800,
          "ante": 800,
          "minutes": 10
        },
        {
          "small_blind": 500,
          "big_blind": 1000,
          "ante": 1000,
          "minutes": 10
        },
        {
          "small_blind": 750,
          "big_blind": 1500,
          "ante": 1500,
          "minutes": 10
        },
        {
          "small_blind": 1000,
          "big_blind": 2000,
          "ante": 2000,
          "minutes": 10
        },
        {
          "small_blind": 1500,
          "big_blind": 3000,
          "ante": 3000,
          "minutes": 10
        },
        {
          "small_blind": 2000,
          "big_blind": 4000,
          "ante": 4000,
          "minutes": 10
        },
        {
          "small_blind": 3000,
          "big_blind": 6000,
          "ante": 6000,
          "minutes": 10
        },
        {
          "small_blind": 4000,
          "big_blind": 8000,
          "ante": 8000,
          "minutes": 10
        },
        {
          "small_blind": 5000,
          "big_blind": 10000,
          "ante": 10000,
          "minutes": 10
        }
      ],
      "big_blind_ante": true
    },
    "breaks": {
      "minutes": 5,
      "every_minutes": null,
      "at_minute": 55
    },
    "timing": {
      "turn_seconds": 20,
      "bank_seconds": 20,
      "bank_gain_seconds": 10,
      "bank_gain_hands": 50,
      "bank_most_seconds": 90,
      "called_seconds": 0,
      "pause_ms": 2500,
      "bot_ms": 0
    },
    "late_registration": {
      "levels": 5,
      "minutes": null
    },
    "bubble_pause": false,
    "re_entries": 0,
    "rebuys": 3,
    "rebuy_window": {
      "levels": 5,
      "minutes": null
    },
    "rebuy_when_short": false,
    "add_on": {
      "price": 1000,
      "chips": 7500,
      "after_level": 5
    },
    "prizes": {
      "kind": "field",
      "percent": [],
      "amounts": []
    },
    "hand_for_hand": [
      "bubble",
      "last-two-tables"
    ],
    "deals": true,
    "deal_reserve": 0,
    "entries_at_once": 1,
    "seats_only": false,
    "bounty": null,
    "satellite": null,
    "flights": null,
    "twister": null,
    "live": false,
    "api_bots": false
  },
  "re-entry": {
    "name": "Re-entry",
    "currency": "chips",
    "variant": "holdem",
    "limit": "no-limit",
    "straight_over_trips": false,
    "seats": 9,
    "buy_in": 1000,
    "fee": 0,
    "guarantee": 0,
    "stack": 10000,
    "start": "scheduled",
    "starts_at": null,
    "min_players": 2,
    "max_players": 10000,
    "waiting_list": false,
    "repeat": null,
    "reopens": false,
    "time_zone": "UTC",
    "groups": [],
    "structure": {
      "levels": [
        {
          "small_blind": 50,
          "big_blind": 100,
          "ante": 0,
          "minutes": 9
        },
        {
          "small_blind": 75,
          "big_blind": 150,
          "ante": 0,
          "minutes": 9
        },
        {
          "small_blind": 100,
          "big_blind": 200,
          "ante": 0,
          "minutes": 9
        },
        {
          "small_blind": 150,
          "big_blind": 300,
          "ante": 300,
          "minutes": 9
        },
        {
          "small_blind": 200,
          "big_blind": 400,
          "ante": 400,
          "minutes": 9
        },
        {
          "small_blind": 300,
          "big_blind": 600,
          "ante": 600,
          "minutes": 9
        },
        {
          "small_blind": 400,
          "big_blind": 800,
          "ante": 800,
          "minutes": 9
        },
        {
          "small_blind": 500,
          "big_blind": 1000,
          "ante": 1000,
          "minutes": 9
        },
        {
          "small_blind": 750,
          "big_blind": 1500,
          "ante": 1500,
          "minutes": 9
        },
        {
          "small_blind": 1000,
          "big_blind": 2000,
          "ante": 2000,
          "minutes": 9
        },
        {
          "small_blind": 1500,
          "big_blind": 3000,
          "ante": 3000,
          "minutes": 9
        },
        {
          "small_blind": 2000,
          "big_blind": 4000,
          "ante": 4000,
          "minutes": 9
        },
        {
          "small_blind": 3000,
          "big_blind": 6000,
          "ante": 6000,
          "minutes": 9
        },
        {
          "small_blind": 4000,
          "big_blind": 8000,
          "ante": 8000,
          "minutes": 9
        },
        {
          "small_blind": 5000,
          "big_blind": 10000,
          "ante": 10000,
          "minutes": 9
        }
      ],
      "big_blind_ante": true
    },
    "breaks": {
      "minutes": 5,
      "every_minutes": null,
      "at_minute": 55
    },
    "timing": {
      "turn_seconds": 20,
      "bank_seconds": 20,
      "bank_gain_seconds": 10,
      "bank_gain_hands": 50,
      "bank_most_seconds": 90,
      "called_seconds": 0,
      "pause_ms": 2500,
      "bot_ms": 0
    },
    "late_registration": {
      "levels": 6,
      "minutes": null
    },
    "bubble_pause": false,
    "re_entries": 2,
    "rebuys": 0,
    "rebuy_window": null,
    "rebuy_when_short": false,
    "add_on": null,
    "prizes": {
      "kind": "field",
      "percent": [],
      "amounts": []
    },
    "hand_for_hand": [
      "bubble",
      "last-two-tables"
    ],
    "deals": true,
    "deal_reserve": 0,
    "entries_at_once": 1,
    "seats_only": false,
    "bounty": null,
    "satellite": null,
    "flights": null,
    "twister": null,
    "live": false,
    "api_bots": false
  },
  "multi-entry": {
    "name": "Multi-entry",
    "currency": "chips",
    "variant": "holdem",
    "limit": "no-limit",
    "straight_over_trips": false,
    "seats": 9,
    "buy_in": 1000,
    "fee": 0,
    "guarantee": 0,
    "stack": 10000,
    "start": "scheduled",
    "starts_at": null,
    "min_players": 2,
    "max_players": 10000,
    "waiting_list": false,
    "repeat": null,
    "reopens": false,
    "time_zone": "UTC",
    "groups": [],
    "structure": {
      "levels": [
        {
          "small_blind": 50,
          "big_blind": 100,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 75,
          "big_blind": 150,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 100,
          "big_blind": 200,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 150,
          "big_blind": 300,
          "ante": 300,
          "minutes": 10
        },
        {
          "small_blind": 200,
          "big_blind": 400,
          "ante": 400,
          "minutes": 10
        },
        {
          "small_blind": 300,
          "big_blind": 600,
          "ante": 600,
          "minutes": 10
        },
        {
          "small_blind": 400,
          "big_blind": 800,
          "ante": 800,
          "minutes": 10
        },
        {
          "small_blind": 500,
          "big_blind": 1000,
          "ante": 1000,
          "minutes": 10
        },
        {
          "small_blind": 750,
          "big_blind": 1500,
          "ante": 1500,
          "minutes": 10
        },
        {
          "small_blind": 1000,
          "big_blind": 2000,
          "ante": 2000,
          "minutes": 10
        },
        {
          "small_blind": 1500,
          "big_blind": 3000,
          "ante": 3000,
          "minutes": 10
        },
        {
          "small_blind": 2000,
          "big_blind": 4000,
          "ante": 4000,
          "minutes": 10
        },
        {
          "small_blind": 3000,
          "big_blind": 6000,
          "ante": 6000,
          "minutes": 10
        },
        {
          "small_blind": 4000,
          "big_blind": 8000,
          "ante": 8000,
          "minutes": 10
        },
        {
          "small_blind": 5000,
          "big_blind": 10000,
          "ante": 10000,
          "minutes": 10
        }
      ],
      "big_blind_ante": true
    },
    "breaks": {
      "minutes": 5,
      "every_minutes": null,
      "at_minute": 55
    },
    "timing": {
      "turn_seconds": 20,
      "bank_seconds": 20,
      "bank_gain_seconds": 10,
      "bank_gain_hands": 50,
      "bank_most_seconds": 90,
      "called_seconds": 0,
      "pause_ms": 2500,
      "bot_ms": 0
    },
    "late_registration": {
      "levels": 4,
      "minutes": null
    },
    "bubble_pause": false,
    "re_entries": 0,
    "rebuys": 0,
    "rebuy_window": null,
    "rebuy_when_short": false,
    "add_on": null,
    "prizes": {
      "kind": "field",
      "percent": [],
      "amounts": []
    },
    "hand_for_hand": [
      "bubble",
      "last-two-tables"
    ],
    "deals": true,
    "deal_reserve": 0,
    "entries_at_once": 3,
    "seats_only": false,
    "bounty": null,
    "satellite": null,
    "flights": null,
    "twister": null,
    "live": false,
    "api_bots": false
  },
  "freeroll": {
    "name": "Freeroll",
    "currency": "chips",
    "variant": "holdem",
    "limit": "no-limit",
    "straight_over_trips": false,
    "seats": 9,
    "buy_in": 0,
    "fee": 0,
    "guarantee": 10000,
    "stack": 10000,
    "start": "scheduled",
    "starts_at": null,
    "min_players": 2,
    "max_players": 10000,
    "waiting_list": false,
    "repeat": null,
    "reopens": false,
    "time_zone": "UTC",
    "groups": [],
    "structure": {
      "levels": [
        {
          "small_blind": 50,
          "big_blind": 100,
          "ante": 0,
          "minutes": 8
        },
        {
          "small_blind": 75,
          "big_blind": 150,
          "ante": 0,
          "minutes": 8
        },
        {
          "small_blind": 100,
          "big_blind": 200,
          "ante": 0,
          "minutes": 8
        },
        {
          "small_blind": 150,
          "big_blind": 300,
          "ante": 300,
          "minutes": 8
        },
        {
          "small_blind": 200,
          "big_blind": 400,
          "ante": 400,
          "minutes": 8
        },
        {
          "small_blind": 300,
          "big_blind": 600,
          "ante": 600,
          "minutes": 8
        },
        {
          "small_blind": 400,
          "big_blind": 800,
          "ante": 800,
          "minutes": 8
        },
        {
          "small_blind": 500,
          "big_blind": 1000,
          "ante": 1000,
          "minutes": 8
        },
        {
          "small_blind": 750,
          "big_blind": 1500,
          "ante": 1500,
          "minutes": 8
        },
        {
          "small_blind": 1000,
          "big_blind": 2000,
          "ante": 2000,
          "minutes": 8
        },
        {
          "small_blind": 1500,
          "big_blind": 3000,
          "ante": 3000,
          "minutes": 8
        },
        {
          "small_blind": 2000,
          "big_blind": 4000,
          "ante": 4000,
          "minutes": 8
        },
        {
          "small_blind": 3000,
          "big_blind": 6000,
          "ante": 6000,
          "minutes": 8
        },
        {
          "small_blind": 4000,
          "big_blind": 8000,
          "ante": 8000,
          "minutes": 8
        },
        {
          "small_blind": 5000,
          "big_blind": 10000,
          "ante": 10000,
          "minutes": 8
        }
      ],
      "big_blind_ante": true
    },
    "breaks": {
      "minutes": 5,
      "every_minutes": null,
      "at_minute": 55
    },
    "timing": {
      "turn_seconds": 20,
      "bank_seconds": 20,
      "bank_gain_seconds": 10,
      "bank_gain_hands": 50,
      "bank_most_seconds": 90,
      "called_seconds": 0,
      "pause_ms": 2500,
      "bot_ms": 0
    },
    "late_registration": {
      "levels": 4,
      "minutes": null
    },
    "bubble_pause": false,
    "re_entries": 0,
    "rebuys": 0,
    "rebuy_window": null,
    "rebuy_when_short": false,
    "add_on": null,
    "prizes": {
      "kind": "field",
      "percent": [],
      "amounts": []
    },
    "hand_for_hand": [
      "bubble",
      "last-two-tables"
    ],
    "deals": true,
    "deal_reserve": 0,
    "entries_at_once": 1,
    "seats_only": false,
    "bounty": null,
    "satellite": null,
    "flights": null,
    "twister": null,
    "live": false,
    "api_bots": false
  },
  "knockout": {
    "name": "Knockout",
    "currency": "chips",
    "variant": "holdem",
    "limit": "no-limit",
    "straight_over_trips": false,
    "seats": 9,
    "buy_in": 1000,
    "fee": 0,
    "guarantee": 0,
    "stack": 10000,
    "start": "scheduled",
    "starts_at": null,
    "min_players": 2,
    "max_players": 10000,
    "waiting_list": false,
    "repeat": null,
    "reopens": false,
    "time_zone": "UTC",
    "groups": [],
    "structure": {
      "levels": [
        {
          "small_blind": 50,
          "big_blind": 100,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 75,
          "big_blind": 150,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 100,
          "big_blind": 200,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 150,
          "big_blind": 300,
          "ante": 300,
          "minutes": 10
        },
        {
          "small_blind": 200,
          "big_blind": 400,
          "ante": 400,
          "minutes": 10
        },
        {
          "small_blind": 300,
          "big_blind": 600,
          "ante": 600,
          "minutes": 10
        },
        {
          "small_blind": 400,
          "big_blind": 800,
          "ante": 800,
          "minutes": 10
        },
        {
          "small_blind": 500,
          "big_blind": 1000,
          "ante": 1000,
          "minutes": 10
        },
        {
          "small_blind": 750,
          "big_blind": 1500,
          "ante": 1500,
          "minutes": 10
        },
        {
          "small_blind": 1000,
          "big_blind": 2000,
          "ante": 2000,
          "minutes": 10
        },
        {
          "small_blind": 1500,
          "big_blind": 3000,
          "ante": 3000,
          "minutes": 10
        },
        {
          "small_blind": 2000,
          "big_blind": 4000,
          "ante": 4000,
          "minutes": 10
        },
        {
          "small_blind": 3000,
          "big_blind": 6000,
          "ante": 6000,
          "minutes": 10
        },
        {
          "small_blind": 4000,
          "big_blind": 8000,
          "ante": 8000,
          "minutes": 10
        },
        {
          "small_blind": 5000,
          "big_blind": 10000,
          "ante": 10000,
          "minutes": 10
        }
      ],
      "big_blind_ante": true
    },
    "breaks": {
      "minutes": 5,
      "every_minutes": null,
      "at_minute": 55
    },
    "timing": {
      "turn_seconds": 20,
      "bank_seconds": 20,
      "bank_gain_seconds": 10,
      "bank_gain_hands": 50,
      "bank_most_seconds": 90,
      "called_seconds": 0,
      "pause_ms": 2500,
      "bot_ms": 0
    },
    "late_registration": {
      "levels": 4,
      "minutes": null
    },
    "bubble_pause": false,
    "re_entries": 0,
    "rebuys": 0,
    "rebuy_window": null,
    "rebuy_when_short": false,
    "add_on": null,
    "prizes": {
      "kind": "field",
      "percent": [],
      "amounts": []
    },
    "hand_for_hand": [
      "bubble",
      "last-two-tables"
    ],
    "deals": true,
    "deal_reserve": 0,
    "entries_at_once": 1,
    "seats_only": false,
    "bounty": {
      "kind": "knockout",
      "percent": 50,
      "cash_percent": 50,
      "starts": "entries-closed",
      "after_level": null
    },
    "satellite": null,
    "flights": null,
    "twister": null,
    "live": false,
    "api_bots": false
  },
  "progressive-knockout": {
    "name": "Progressive knockout",
    "currency": "chips",
    "variant": "holdem",
    "limit": "no-limit",
    "straight_over_trips": false,
    "seats": 9,
    "buy_in": 1000,
    "fee": 0,
    "guarantee": 0,
    "stack": 10000,
    "start": "scheduled",
    "starts_at": null,
    "min_players": 2,
    "max_players": 10000,
    "waiting_list": false,
    "repeat": null,
    "reopens": false,
    "time_zone": "UTC",
    "groups": [],
    "structure": {
      "levels": [
        {
          "small_blind": 50,
          "big_blind": 100,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 75,
          "big_blind": 150,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 100,
          "big_blind": 200,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 150,
          "big_blind": 300,
          "ante": 300,
          "minutes": 10
        },
        {
          "small_blind": 200,
          "big_blind": 400,
          "ante": 400,
          "minutes": 10
        },
        {
          "small_blind": 300,
          "big_blind": 600,
          "ante": 600,
          "minutes": 10
        },
        {
          "small_blind": 400,
          "big_blind": 800,
          "ante": 800,
          "minutes": 10
        },
        {
          "small_blind": 500,
          "big_blind": 1000,
          "ante": 1000,
          "minutes": 10
        },
        {
          "small_blind": 750,
          "big_blind": 1500,
          "ante": 1500,
          "minutes": 10
        },
        {
          "small_blind": 1000,
          "big_blind": 2000,
          "ante": 2000,
          "minutes": 10
        },
        {
          "small_blind": 1500,
          "big_blind": 3000,
          "ante": 3000,
          "minutes": 10
        },
        {
          "small_blind": 2000,
          "big_blind": 4000,
          "ante": 4000,
          "minutes": 10
        },
        {
          "small_blind": 3000,
          "big_blind": 6000,
          "ante": 6000,
          "minutes": 10
        },
        {
          "small_blind": 4000,
          "big_blind": 8000,
          "ante": 8000,
          "minutes": 10
        },
        {
          "small_blind": 5000,
          "big_blind": 10000,
          "ante": 10000,
          "minutes": 10
        }
      ],
      "big_blind_ante": true
    },
    "breaks": {
      "minutes": 5,
      "every_minutes": null,
      "at_minute": 55
    },
    "timing": {
      "turn_seconds": 20,
      "bank_seconds": 20,
      "bank_gain_seconds": 10,
      "bank_gain_hands": 50,
      "bank_most_seconds": 90,
      "called_seconds": 0,
      "pause_ms": 2500,
      "bot_ms": 0
    },
    "late_registration": {
      "levels": 4,
      "minutes": null
    },
    "bubble_pause": false,
    "re_entries": 0,
    "rebuys": 0,
    "rebuy_window": null,
    "rebuy_when_short": false,
    "add_on": null,
    "prizes": {
      "kind": "field",
      "percent": [],
      "amounts": []
    },
    "hand_for_hand": [
      "bubble",
      "last-two-tables"
    ],
    "deals": true,
    "deal_reserve": 0,
    "entries_at_once": 1,
    "seats_only": false,
    "bounty": {
      "kind": "progressive",
      "percent": 50,
      "cash_percent": 50,
      "starts": "entries-closed",
      "after_level": null
    },
    "satellite": null,
    "flights": null,
    "twister": null,
    "live": false,
    "api_bots": false
  },
  "mystery-bounty": {
    "name": "Mystery bounty",
    "currency": "chips",
    "variant": "holdem",
    "limit": "no-limit",
    "straight_over_trips": false,
    "seats": 9,
    "buy_in": 1000,
    "fee": 0,
    "guarantee": 0,
    "stack": 10000,
    "start": "scheduled",
    "starts_at": null,
    "min_players": 2,
    "max_players": 10000,
    "waiting_list": false,
    "repeat": null,
    "reopens": false,
    "time_zone": "UTC",
    "groups": [],
    "structure": {
      "levels": [
        {
          "small_blind": 50,
          "big_blind": 100,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 75,
          "big_blind": 150,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 100,
          "big_blind": 200,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 150,
          "big_blind": 300,
          "ante": 300,
          "minutes": 10
        },
        {
          "small_blind": 200,
          "big_blind": 400,
          "ante": 400,
          "minutes": 10
        },
        {
          "small_blind": 300,
          "big_blind": 600,
          "ante": 600,
          "minutes": 10
        },
        {
          "small_blind": 400,
          "big_blind": 800,
          "ante": 800,
          "minutes": 10
        },
        {
          "small_blind": 500,
          "big_blind": 1000,
          "ante": 1000,
          "minutes": 10
        },
        {
          "small_blind": 750,
          "big_blind": 1500,
          "ante": 1500,
          "minutes": 10
        },
        {
          "small_blind": 1000,
          "big_blind": 2000,
          "ante": 2000,
          "minutes": 10
        },
        {
          "small_blind": 1500,
          "big_blind": 3000,
          "ante": 3000,
          "minutes": 10
        },
        {
          "small_blind": 2000,
          "big_blind": 4000,
          "ante": 4000,
          "minutes": 10
        },
        {
          "small_blind": 3000,
          "big_blind": 6000,
          "ante": 6000,
          "minutes": 10
        },
        {
          "small_blind": 4000,
          "big_blind": 8000,
          "ante": 8000,
          "minutes": 10
        },
        {
          "small_blind": 5000,
          "big_blind": 10000,
          "ante": 10000,
          "minutes": 10
        }
      ],
      "big_blind_ante": true
    },
    "breaks": {
      "minutes": 5,
      "every_minutes": null,
      "at_minute": 55
    },
    "timing": {
      "turn_seconds": 20,
      "bank_seconds": 20,
      "bank_gain_seconds": 10,
      "bank_gain_hands": 50,
      "bank_most_seconds": 90,
      "called_seconds": 0,
      "pause_ms": 2500,
      "bot_ms": 0
    },
    "late_registration": {
      "levels": 4,
      "minutes": null
    },
    "bubble_pause": false,
    "re_entries": 0,
    "rebuys": 0,
    "rebuy_window": null,
    "rebuy_when_short": false,
    "add_on": null,
    "prizes": {
      "kind": "field",
      "percent": [],
      "amounts": []
    },
    "hand_for_hand": [
      "bubble",
      "last-two-tables"
    ],
    "deals": true,
    "deal_reserve": 0,
    "entries_at_once": 1,
    "seats_only": false,
    "bounty": {
      "kind": "mystery",
      "percent": 50,
      "cash_percent": 50,
      "starts": "entries-closed",
      "after_level": null
    },
    "satellite": null,
    "flights": null,
    "twister": null,
    "live": false,
    "api_bots": false
  },
  "satellite": {
    "name": "Satellite",
    "currency": "chips",
    "variant": "holdem",
    "limit": "no-limit",
    "straight_over_trips": false,
    "seats": 9,
    "buy_in": 1000,
    "fee": 0,
    "guarantee": 0,
    "stack": 10000,
    "start": "scheduled",
    "starts_at": null,
    "min_players": 2,
    "max_players": 10000,
    "waiting_list": false,
    "repeat": null,
    "reopens": false,
    "time_zone": "UTC",
    "groups": [],
    "structure": {
      "levels": [
        {
          "small_blind": 50,
          "big_blind": 100,
          "ante": 0,
          "minutes": 6
        },
        {
          "small_blind": 75,
          "big_blind": 150,
          "ante": 0,
          "minutes": 6
        },
        {
          "small_blind": 100,
          "big_blind": 200,
          "ante": 0,
          "minutes": 6
        },
        {
          "small_blind": 150,
          "big_blind": 300,
          "ante": 300,
          "minutes": 6
        },
        {
          "small_blind": 200,
          "big_blind": 400,
          "ante": 400,
          "minutes": 6
        },
        {
          "small_blind": 300,
          "big_blind": 600,
          "ante": 600,
          "minutes": 6
        },
        {
          "small_blind": 400,
          "big_blind": 800,
          "ante": 800,
          "minutes": 6
        },
        {
          "small_blind": 500,
          "big_blind": 1000,
          "ante": 1000,
          "minutes": 6
        },
        {
          "small_blind": 750,
          "big_blind": 1500,
          "ante": 1500,
          "minutes": 6
        },
        {
          "small_blind": 1000,
          "big_blind": 2000,
          "ante": 2000,
          "minutes": 6
        },
        {
          "small_blind": 1500,
          "big_blind": 3000,
          "ante": 3000,
          "minutes": 6
        },
        {
          "small_blind": 2000,
          "big_blind": 4000,
          "ante": 4000,
          "minutes": 6
        },
        {
          "small_blind": 3000,
          "big_blind": 6000,
          "ante": 6000,
          "minutes": 6
        },
        {
          "small_blind": 4000,
          "big_blind": 8000,
          "ante": 8000,
          "minutes": 6
        },
        {
          "small_blind": 5000,
          "big_blind": 10000,
          "ante": 10000,
          "minutes": 6
        }
      ],
      "big_blind_ante": true
    },
    "breaks": {
      "minutes": 5,
      "every_minutes": null,
      "at_minute": 55
    },
    "timing": {
      "turn_seconds": 20,
      "bank_seconds": 20,
      "bank_gain_seconds": 10,
      "bank_gain_hands": 50,
      "bank_most_seconds": 90,
      "called_seconds": 0,
      "pause_ms": 2500,
      "bot_ms": 0
    },
    "late_registration": {
      "levels": 4,
      "minutes": null
    },
    "bubble_pause": false,
    "re_entries": 0,
    "rebuys": 0,
    "rebuy_window": null,
    "rebuy_when_short": false,
    "add_on": null,
    "prizes": {
      "kind": "field",
      "percent": [],
      "amounts": []
    },
    "hand_for_hand": [
      "bubble",
      "last-two-tables"
    ],
    "deals": true,
    "deal_reserve": 0,
    "entries_at_once": 1,
    "seats_only": false,
    "bounty": null,
    "satellite": {
      "target": null,
      "target_name": "",
      "value": 5000,
      "direct_seat": false,
      "package": null,
      "ticket_days": 90
    },
    "flights": null,
    "twister": null,
    "live": false,
    "api_bots": false
  },
  "flighted": {
    "name": "Main event",
    "currency": "chips",
    "variant": "holdem",
    "limit": "no-limit",
    "straight_over_trips": false,
    "seats": 9,
    "buy_in": 1000,
    "fee": 0,
    "guarantee": 0,
    "stack": 10000,
    "start": "scheduled",
    "starts_at": null,
    "min_players": 2,
    "max_players": 10000,
    "waiting_list": false,
    "repeat": null,
    "reopens": false,
    "time_zone": "UTC",
    "groups": [],
    "structure": {
      "levels": [
        {
          "small_blind": 50,
          "big_blind": 100,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 75,
          "big_blind": 150,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 100,
          "big_blind": 200,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 150,
          "big_blind": 300,
          "ante": 300,
          "minutes": 10
        },
        {
          "small_blind": 200,
          "big_blind": 400,
          "ante": 400,
          "minutes": 10
        },
        {
          "small_blind": 300,
          "big_blind": 600,
          "ante": 600,
          "minutes": 10
        },
        {
          "small_blind": 400,
          "big_blind": 800,
          "ante": 800,
          "minutes": 10
        },
        {
          "small_blind": 500,
          "big_blind": 1000,
          "ante": 1000,
          "minutes": 10
        },
        {
          "small_blind": 750,
          "big_blind": 1500,
          "ante": 1500,
          "minutes": 10
        },
        {
          "small_blind": 1000,
          "big_blind": 2000,
          "ante": 2000,
          "minutes": 10
        },
        {
          "small_blind": 1500,
          "big_blind": 3000,
          "ante": 3000,
          "minutes": 10
        },
        {
          "small_blind": 2000,
          "big_blind": 4000,
          "ante": 4000,
          "minutes": 10
        },
        {
          "small_blind": 3000,
          "big_blind": 6000,
          "ante": 6000,
          "minutes": 10
        },
        {
          "small_blind": 4000,
          "big_blind": 8000,
          "ante": 8000,
          "minutes": 10
        },
        {
          "small_blind": 5000,
          "big_blind": 10000,
          "ante": 10000,
          "minutes": 10
        }
      ],
      "big_blind_ante": true
    },
    "breaks": {
      "minutes": 5,
      "every_minutes": null,
      "at_minute": 55
    },
    "timing": {
      "turn_seconds": 20,
      "bank_seconds": 20,
      "bank_gain_seconds": 10,
      "bank_gain_hands": 50,
      "bank_most_seconds": 90,
      "called_seconds": 0,
      "pause_ms": 2500,
      "bot_ms": 0
    },
    "late_registration": {
      "levels": 4,
      "minutes": null
    },
    "bubble_pause": false,
    "re_entries": 0,
    "rebuys": 0,
    "rebuy_window": null,
    "rebuy_when_short": false,
    "add_on": null,
    "prizes": {
      "kind": "field",
      "percent": [],
      "amounts": []
    },
    "hand_for_hand": [
      "bubble",
      "last-two-tables"
    ],
    "deals": true,
    "deal_reserve": 0,
    "entries_at_once": 1,
    "seats_only": false,
    "bounty": null,
    "satellite": null,
    "flights": {
      "carry": "regular",
      "day_ones": [
        0,
        1440
      ],
      "last_level": 8,
      "later_days": [
        {
          "after_minutes": 2880,
          "last_level": null
        }
      ]
    },
    "twister": null,
    "live": false,
    "api_bots": false
  },
  "best-stack-forward": {
    "name": "Best Stack Forward",
    "currency": "chips",
    "variant": "holdem",
    "limit": "no-limit",
    "straight_over_trips": false,
    "seats": 9,
    "buy_in": 1000,
    "fee": 0,
    "guarantee": 0,
    "stack": 10000,
    "start": "scheduled",
    "starts_at": null,
    "min_players": 2,
    "max_players": 10000,
    "waiting_list": false,
    "repeat": null,
    "reopens": false,
    "time_zone": "UTC",
    "groups": [],
    "structure": {
      "levels": [
        {
          "small_blind": 50,
          "big_blind": 100,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 75,
          "big_blind": 150,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 100,
          "big_blind": 200,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 150,
          "big_blind": 300,
          "ante": 300,
          "minutes": 10
        },
        {
          "small_blind": 200,
          "big_blind": 400,
          "ante": 400,
          "minutes": 10
        },
        {
          "small_blind": 300,
          "big_blind": 600,
          "ante": 600,
          "minutes": 10
        },
        {
          "small_blind": 400,
          "big_blind": 800,
          "ante": 800,
          "minutes": 10
        },
        {
          "small_blind": 500,
          "big_blind": 1000,
          "ante": 1000,
          "minutes": 10
        },
        {
          "small_blind": 750,
          "big_blind": 1500,
          "ante": 1500,
          "minutes": 10
        },
        {
          "small_blind": 1000,
          "big_blind": 2000,
          "ante": 2000,
          "minutes": 10
        },
        {
          "small_blind": 1500,
          "big_blind": 3000,
          "ante": 3000,
          "minutes": 10
        },
        {
          "small_blind": 2000,
          "big_blind": 4000,
          "ante": 4000,
          "minutes": 10
        },
        {
          "small_blind": 3000,
          "big_blind": 6000,
          "ante": 6000,
          "minutes": 10
        },
        {
          "small_blind": 4000,
          "big_blind": 8000,
          "ante": 8000,
          "minutes": 10
        },
        {
          "small_blind": 5000,
          "big_blind": 10000,
          "ante": 10000,
          "minutes": 10
        }
      ],
      "big_blind_ante": true
    },
    "breaks": {
      "minutes": 5,
      "every_minutes": null,
      "at_minute": 55
    },
    "timing": {
      "turn_seconds": 20,
      "bank_seconds": 20,
      "bank_gain_seconds": 10,
      "bank_gain_hands": 50,
      "bank_most_seconds": 90,
      "called_seconds": 0,
      "pause_ms": 2500,
      "bot_ms": 0
    },
    "late_registration": {
      "levels": 4,
      "minutes": null
    },
    "bubble_pause": false,
    "re_entries": 0,
    "rebuys": 0,
    "rebuy_window": null,
    "rebuy_when_short": false,
    "add_on": null,
    "prizes": {
      "kind": "field",
      "percent": [],
      "amounts": []
    },
    "hand_for_hand": [
      "bubble",
      "last-two-tables"
    ],
    "deals": true,
    "deal_reserve": 0,
    "entries_at_once": 1,
    "seats_only": false,
    "bounty": null,
    "satellite": null,
    "flights": {
      "carry": "best-stack",
      "day_ones": [
        0,
        1440
      ],
      "last_level": 8,
      "later_days": [
        {
          "after_minutes": 2880,
          "last_level": null
        }
      ]
    },
    "twister": null,
    "live": false,
    "api_bots": false
  },
  "stack-builder": {
    "name": "Stack Builder",
    "currency": "chips",
    "variant": "holdem",
    "limit": "no-limit",
    "straight_over_trips": false,
    "seats": 9,
    "buy_in": 1000,
    "fee": 0,
    "guarantee": 0,
    "stack": 10000,
    "start": "scheduled",
    "starts_at": null,
    "min_players": 2,
    "max_players": 10000,
    "waiting_list": false,
    "repeat": null,
    "reopens": false,
    "time_zone": "UTC",
    "groups": [],
    "structure": {
      "levels": [
        {
          "small_blind": 50,
          "big_blind": 100,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 75,
          "big_blind": 150,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 100,
          "big_blind": 200,
          "ante": 0,
          "minutes": 10
        },
        {
          "small_blind": 150,
          "big_blind": 300,
          "ante": 300,
          "minutes": 10
        },
        {
          "small_blind": 200,
          "big_blind": 400,
          "ante": 400,
          "minutes": 10
        },
        {
          "small_blind": 300,
          "big_blind": 600,
          "ante": 600,
          "minutes": 10
        },
        {
          "small_blind": 400,
          "big_blind": 800,
          "ante": 800,
          "minutes": 10
        },
        {
          "small_blind": 500,
          "big_blind": 1000,
          "ante": 1000,
          "minutes": 10
        },
        {
          "small_blind": 750,
          "big_blind": 1500,
          "ante": 1500,
          "minutes": 10
        },
        {
          "small_blind": 1000,
          "big_blind": 2000,
          "ante": 2000,
          "minutes": 10
        },
        {
          "small_blind": 1500,
          "big_blind": 3000,
          "ante": 3000,
          "minutes": 10
        },
        {
          "small_blind": 2000,
          "big_blind": 4000,
          "ante": 4000,
          "minutes": 10
        },
        {
          "small_blind": 3000,
          "big_blind": 6000,
          "ante": 6000,
          "minutes": 10
        },
        {
          "small_blind": 4000,
          "big_blind": 8000,
          "ante": 8000,
          "minutes": 10
        },
        {
          "small_blind": 5000,
          "big_blind": 10000,
          "ante": 10000,
          "minutes": 10
        }
      ],
      "big_blind_ante": true
    },
    "breaks": {
      "minutes": 5,
      "every_minutes": null,
      "at_minute": 55
    },
    "timing": {
      "turn_seconds": 20,
      "bank_seconds": 20,
      "bank_gain_seconds": 10,
      "bank_gain_hands": 50,
      "bank_most_seconds": 90,
      "called_seconds": 0,
      "pause_ms": 2500,
      "bot_ms": 0
    },
    "late_registration": {
      "levels": 4,
      "minutes": null
    },
    "bubble_pause": false,
    "re_entries": 0,
    "rebuys": 0,
    "rebuy_window": null,
    "rebuy_when_short": false,
    "add_on": null,
    "prizes": {
      "kind": "field",
      "percent": [],
      "amounts": []
    },
    "hand_for_hand": [
      "bubble",
      "last-two-tables"
    ],
    "deals": true,
    "deal_reserve": 0,
    "entries_at_once": 1,
    "seats_only": false,
    "bounty": null,
    "satellite": null,
    "flights": {
      "carry": "stack-builder",
      "day_ones": [
        0,
        1440
      ],
      "last_level": 8,
      "later_days": [
        {
          "after_minutes": 2880,
          "last_level": null
        }
      ]
    },
    "twister": null,
    "live": false,
    "api_bots": false
  },
  "twister": {
    "name": "Twister",
    "currency": "chips",
    "variant": "holdem",
    "limit": "no-limit",
    "straight_over_trips": false,
    "seats": 3,
    "buy_in": 100,
    "fee": 0,
    "guarantee": 0,
    "stack": 500,
    "start": "when-full",
    "starts_at": null,
    "min_players": 2,
    "max_players": 3,
    "waiting_list": false,
    "repeat": null,
    "reopens": true,
    "time_zone": "UTC",
    "groups": [],
    "structure": {
      "levels": [
        {
          "small_blind": 10,
          "big_blind": 20,
          "ante": 0,
          "minutes": 3
        }
      ],
      "big_blind_ante": false
    },
    "breaks": null,
    "timing": {
      "turn_seconds": 12,
      "bank_seconds": 20,
      "bank_gain_seconds": 10,
      "bank_gain_hands": 50,
      "bank_most_seconds": 90,
      "called_seconds": 0,
      "pause_ms": 2500,
      "bot_ms": 0
    },
    "late_registration": null,
    "bubble_pause": false,
    "re_entries": 0,
    "rebuys": 0,
    "rebuy_window": null,
    "rebuy_when_short": false,
    "add_on": null,
    "prizes": {
      "kind": "field",
      "percent": [],
      "amounts": []
    },
    "hand_for_hand": [
      "bubble",
      "last-two-tables"
    ],
    "deals": true,
    "deal_reserve": 0,
    "entries_at_once": 1,
    "seats_only": false,
    "bounty": null,
    "satellite": null,
    "flights": null,
    "twister": {
      "odds": [
        {
          "multiplier": 2,
          "chances": 15186
        },
        {
          "multiplier": 4,
          "chances": 3025
        },
        {
          "multiplier": 6,
          "chances": 1600
        },
        {
          "multiplier": 10,
          "chances": 160
        },
        {
          "multiplier": 20,
          "chances": 20
        },
        {
          "multiplier": 50,
          "chances": 5
        },
        {
          "multiplier": 100,
          "chances": 2
        },
        {
          "multiplier": 200,
          "chances": 1
        },
        {
          "multiplier": 1000,
          "chances": 1
        }
      ],
      "out_of": 20000,
      "boost": false,
      "boost_on": [
        2,
        4
      ]
    },
    "live": false,
    "api_bots": false
  }
} satisfies Record<string, TournamentSettings>;
