"""Query strings, pivot tables and NumPy."""

import numpy as np
import pandas as pd

rides = pd.read_csv("rides.csv")


def clean_rides(rides):
    return pd.concat([rides.query("minutes >= 1")], ignore_index=True)


def add_speed(rides):
    return rides.eval("speed = 60 * km / minutes")


def summarise_stations(rides):
    table = rides.pivot_table(index="station", aggfunc={"minutes": "mean", "km": "sum"})
    table = table.rename(columns={"minutes": "mean_minutes", "km": "total_km"})
    return table.join(rides["station"].value_counts().rename("ride_count"))


def compute_hourly_share(rides):
    return pd.Series(np.bincount(rides["hour"], minlength=24) / len(rides))


def add_district(rides, stations):
    districts = rides["station"].map(stations.set_index("station")["district"])
    return rides.assign(district=districts.fillna("unknown")).reset_index(drop=True)


missing_km_share = 1 - rides["km"].count() / len(rides)
valid = rides.query("minutes >= 1")
mean_member_minutes = np.mean(valid.query("rider == 'member'")["minutes"])
top_station = summarise_stations(valid).nlargest(1, "total_km").index[0]
median_minutes_by_rider = valid.pivot_table("minutes", "rider", aggfunc="median")["minutes"]
