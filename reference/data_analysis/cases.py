"""Recipes: small tables with the columns of rides.csv."""

import numpy as np
import pandas as pd

STATIONS = ["Abbey", "Bridge", "Castle", "Docks"]


def draw_valid_rides(rng, m):
    """Return `m` rides with gaps in the index, as after filtering, and one missing distance."""
    rides = pd.DataFrame(
        {
            "station": rng.permutation(np.resize(rng.permutation(STATIONS)[:3], m)),
            "rider": rng.choice(["member", "casual"], m),
            "hour": rng.choice([0, 8, 8, 13, 17, 17, 23], m),
            "minutes": rng.uniform(3, 50, m).round(1),
            "km": rng.uniform(0.5, 9, m).round(2),
        },
        index=np.sort(rng.choice(2 * m, m, replace=False)),
    )
    rides.loc[rng.choice(rides.index), "km"] = np.nan
    return {"rides": rides}


def draw_raw_rides(rng, m):
    """Return `m` rides, with a duration on each side of every rule of clean_rides."""
    rides = draw_valid_rides(rng, m)["rides"].reset_index(drop=True)
    rows = rng.permutation(rides.index[rides["km"].notna()])[:4]
    rides.loc[rows, "minutes"] = [np.nan, 0, 0.5, 1]
    return {"rides": rides}


def draw_rides_and_stations(rng, m):
    """Return `m` rides, and a station table that lacks one of their stations and adds another."""
    rides = draw_valid_rides(rng, m)["rides"]
    unlisted = rng.choice(rides["station"].to_numpy())
    names = rng.permutation([name for name in STATIONS if name != unlisted])
    districts = rng.permutation(["North", "South", "West"])
    return {"rides": rides, "stations": pd.DataFrame({"station": names, "district": districts})}


def load_rides(rng):
    return {"log": pd.read_csv("rides.csv")}
