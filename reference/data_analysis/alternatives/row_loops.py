"""Python loops over the rows, with the standard library's statistics."""

import math
import statistics

import pandas as pd

rides = pd.read_csv("rides.csv")


def clean_rides(rides):
    rows = [row for row in rides.to_dict("records") if row["minutes"] >= 1]
    return pd.DataFrame(rows, columns=rides.columns)


def add_speed(rides):
    result = rides.copy()
    result["speed"] = [60 * row.km / row.minutes for row in rides.itertuples()]
    return result


def summarise_stations(rides):
    summary = {}
    for station in sorted(set(rides["station"])):
        rows = [row for row in rides.itertuples() if row.station == station]
        summary[station] = {
            "ride_count": len(rows),
            "mean_minutes": statistics.fmean(row.minutes for row in rows),
            "total_km": sum(row.km for row in rows if not math.isnan(row.km)),
        }
    return pd.DataFrame.from_dict(summary, orient="index")


def compute_hourly_share(rides):
    hours = list(rides["hour"])
    return pd.Series([hours.count(hour) / len(hours) for hour in range(24)])


def add_district(rides, stations):
    districts = {row.station: row.district for row in stations.itertuples()}
    result = rides.reset_index(drop=True)
    result["district"] = [districts.get(station, "unknown") for station in result["station"]]
    return result


missing_km_share = sum(math.isnan(km) for km in rides["km"]) / len(rides)

durations = {"casual": [], "member": []}
for ride in clean_rides(rides).itertuples():
    durations[ride.rider].append(ride.minutes)

mean_member_minutes = statistics.fmean(durations["member"])
totals = summarise_stations(clean_rides(rides))["total_km"].to_dict()
top_station = max(totals, key=totals.get)
median_minutes_by_rider = pd.Series(
    {rider: statistics.median(minutes) for rider, minutes in durations.items()}
)
