"""Works out exact blackjack odds. Cards are values here: 1 (ace) to 10.

Every function is pure and safe to call from threads: cached arrays are never written again.
These modules load NumPy, so the coach imports them only in the functions that workers run.
"""
