"""Generate rides.csv, a synthetic log of bicycle hires. Run: python generate_rides.py"""

from pathlib import Path

import numpy as np
import pandas as pd

STATIONS = ["Canal", "Harbour", "Library", "Market", "Orchard", "University"]


def generate_rides(rng, row_count):
    """Return `row_count` rides, some with a missing or zero duration or a missing distance."""
    is_member = rng.random(row_count) < 0.6
    commuting_hours = rng.normal(rng.choice([8, 17], row_count), 1.2)
    hours = np.where(is_member, commuting_hours, rng.normal(14, 3, row_count))
    minutes = np.round(2 + rng.gamma(3, np.where(is_member, 4, 9)), 1)
    km = np.round(minutes / 60 * rng.uniform(8, 19, row_count), 2)
    minutes[rng.random(row_count) < 0.07] = 0
    minutes[rng.random(row_count) < 0.07] = np.nan
    km[rng.random(row_count) < 0.1] = np.nan
    return pd.DataFrame(
        {
            "station": rng.choice(STATIONS, row_count),
            "rider": np.where(is_member, "member", "casual"),
            "hour": hours.round().clip(0, 23).astype(int),
            "minutes": minutes,
            "km": km,
        }
    )


if __name__ == "__main__":
    rides = generate_rides(np.random.default_rng(7), 300)
    rides.to_csv(Path(__file__).with_name("rides.csv"), index=False, lineterminator="\n")
