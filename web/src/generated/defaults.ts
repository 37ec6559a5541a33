// Made by scripts/generate-types. Do not edit.
import type { CashSettings } from "./socket";

export const CASH_DEFAULTS = {
  "name": "",
  "currency": "chips",
  "variant": "holdem",
  "limit": "no-limit",
  "small_blind": 100,
  "big_blind": 200,
  "ante": 0,
  "antes": "each",
  "straight_over_trips": false,
  "min_buy_in": 4000,
  "max_buy_in": 20000,
  "seats": 8,
  "bots": 0,
  "newcomers_post": false,
  "muck": true,
  "auto_top_up": true,
  "watchers_chat": false,
  "groups": [],
  "timing": {
    "turn_seconds": 20,
    "bank_seconds": 20,
    "bank_gain_seconds": 10,
    "bank_gain_hands": 50,
    "bank_most_seconds": 90,
    "pause_ms": 2500
  }
} satisfies CashSettings;
