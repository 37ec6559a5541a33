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
  "deal_reserve": 0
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
    "deal_reserve": 0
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
    "deal_reserve": 0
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
    "deal_reserve": 0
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
    "deal_reserve": 0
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
    "deal_reserve": 0
  }
} satisfies Record<string, TournamentSettings>;
