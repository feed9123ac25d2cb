# Model-labelled faults.
- style: step_by_step
  category: token
  part: clean_rides
  edits:
    - {line: 8, was: "    df = df[df[\"minutes\"] >= 1]", now: "    df = df[df[\"minutes\"] > 1]", accepted_lines: [8]}
- style: step_by_step
  category: formula
  part: clean_rides
  edits:
    - {line: 7, was: "    df = rides.dropna(subset=[\"minutes\"])", now: "    df = rides.dropna()", accepted_lines: [7]}
- style: method_chains
  category: token
  part: clean_rides
  edits:
    - {line: 8, was: "    return rides.loc[~too_short].reset_index(drop=True)", now: "    return rides.loc[too_short].reset_index(drop=True)", accepted_lines: [8]}
- style: method_chains
  category: formula
  part: clean_rides
  edits:
    - {line: 7, was: "    too_short = rides.minutes.fillna(0) < 1", now: "    too_short = rides.minutes < 1", accepted_lines: [7]}
- style: step_by_step
  category: token
  part: add_speed
  edits:
    - {line: 15, was: "    hours = df[\"minutes\"] / 60", now: "    hours = df[\"minutes\"] * 60", accepted_lines: [15]}
- style: method_chains
  category: formula
  part: add_speed
  edits:
    - {line: 12, was: "    return rides.assign(speed=lambda table: table.km / (table.minutes / 60))", now: "    return rides.assign(speed=lambda table: table.km / table.minutes / 60)", accepted_lines: [12]}
- style: step_by_step
  category: formula
  part: summarise_stations
  edits:
    - {line: 22, was: "    counts = groups.size()", now: "    counts = groups[\"km\"].count()", accepted_lines: [22]}
- style: step_by_step
  category: token
  part: summarise_stations
  edits:
    - {line: 23, was: "    means = groups[\"minutes\"].mean()", now: "    means = groups[\"minutes\"].median()", accepted_lines: [23]}
- style: method_chains
  category: token
  part: summarise_stations
  edits:
    - {line: 19, was: "        .agg({\"ride_count\": \"sum\", \"minutes\": \"mean\", \"km\": \"sum\"})", now: "        .agg({\"ride_count\": \"sum\", \"minutes\": \"mean\", \"km\": \"mean\"})", accepted_lines: [19]}
- style: step_by_step
  category: token
  part: summarise_stations
  edits:
    - {line: 24, was: "    totals = groups[\"km\"].sum()", now: "    totals = groups[\"minutes\"].sum()", accepted_lines: [24]}
- style: step_by_step
  category: token
  part: compute_hourly_share
  edits:
    - {line: 30, was: "    counts = counts.reindex(range(24), fill_value=0)", now: "    counts = counts.reindex(range(23), fill_value=0)", accepted_lines: [30]}
- style: method_chains
  category: formula
  part: compute_hourly_share
  edits:
    - {line: 28, was: "        shares[hour] = count / rides.shape[0]", now: "        shares[hour] = count / rides.hour.nunique()", accepted_lines: [28]}
- style: step_by_step
  category: token
  part: add_district
  edits:
    - {line: 35, was: "    df = pd.merge(rides, stations, on=\"station\", how=\"left\")", now: "    df = pd.merge(rides, stations, on=\"station\", how=\"outer\")", accepted_lines: [35]}
- style: step_by_step
  category: formula
  part: add_district
  edits:
    - {line: 36, was: "    df[\"district\"] = df[\"district\"].fillna(\"unknown\")", now: "    df = df.fillna(\"unknown\")", accepted_lines: [36]}
- style: method_chains
  category: formula
  part: add_district
  edits:
    - {line: 33, was: "    lookup = dict(zip(stations.station, stations.district))", now: "    lookup = dict(zip(stations.district, stations.station))", accepted_lines: [33]}
- style: step_by_step
  category: formula
  part: missing_km_share
  edits:
    - {line: 41, was: "missing_km_share = missing / len(rides)", now: "missing_km_share = missing / rides[\"km\"].count()", accepted_lines: [41]}
- style: method_chains
  category: token
  part: missing_km_share
  edits:
    - {line: 39, was: "missing_km_share = float(rides.km.isna().mean())", now: "missing_km_share = float(rides.km.notna().mean())", accepted_lines: [39]}
- style: step_by_step
  category: token
  part: mean_member_minutes
  edits:
    - {line: 44, was: "members = clean[clean[\"rider\"] == \"member\"]", now: "members = clean[clean[\"rider\"] != \"member\"]", accepted_lines: [44]}
- style: method_chains
  category: token
  part: mean_member_minutes
  edits:
    - {line: 41, was: "mean_member_minutes = valid.groupby(\"rider\").minutes.mean()[\"member\"]", now: "mean_member_minutes = rides.groupby(\"rider\").minutes.mean()[\"member\"]", accepted_lines: [41]}
- style: step_by_step
  category: formula
  part: top_station
  edits:
    - {line: 48, was: "top_station = distances.sort_values(ascending=False).index[0]", now: "top_station = distances.sort_values().index[0]", accepted_lines: [48]}
- style: step_by_step
  category: token
  part: median_minutes_by_rider
  edits:
    - {line: 51, was: "median_minutes_by_rider = by_rider[\"minutes\"].median()", now: "median_minutes_by_rider = by_rider[\"minutes\"].mean()", accepted_lines: [51]}
- style: method_chains
  category: formula
  part: median_minutes_by_rider
  edits:
    - {line: 43, was: "median_minutes_by_rider = valid.groupby(\"rider\").minutes.quantile(0.5)", now: "median_minutes_by_rider = valid.groupby(\"rider\").minutes.sum() / 2", accepted_lines: [43]}
- style: named_masks
  category: token
  part: clean_rides
  edits:
    - {line: 7, was: "    keep = rides[\"minutes\"] >= 1", now: "    keep = rides[\"minutes\"] <= 1", accepted_lines: [7]}
- style: named_masks
  category: token
  part: add_speed
  edits:
    - {line: 14, was: "    return rides.assign(speed=per_minute * 60)", now: "    return rides.assign(speed=per_minute / 60)", accepted_lines: [14]}
- style: named_masks
  category: token
  part: add_speed
  edits:
    - {line: 13, was: "    per_minute = rides[\"km\"] / rides[\"minutes\"]", now: "    per_minute = rides[\"minutes\"] / rides[\"km\"]", accepted_lines: [13]}
- style: named_masks
  category: token
  part: compute_hourly_share
  edits:
    - {line: 28, was: "        in_hour = rides[\"hour\"] == hour", now: "        in_hour = rides[\"hour\"] != hour", accepted_lines: [28]}
- style: named_masks
  category: token
  part: missing_km_share
  edits:
    - {line: 40, was: "known_count = rides[\"km\"].count()", now: "known_count = rides[\"minutes\"].count()", accepted_lines: [40]}
- style: named_masks
  category: token
  part: missing_km_share
  edits:
    - {line: 41, was: "row_count = rides.shape[0]", now: "row_count = rides.shape[1]", accepted_lines: [41]}
- style: named_masks
  category: token
  part: missing_km_share
  edits:
    - {line: 42, was: "missing_km_share = (row_count - known_count) / row_count", now: "missing_km_share = (row_count - known_count) / row_count * 100", accepted_lines: [42]}
- style: named_masks
  category: token
  part: missing_km_share
  edits:
    - {line: 42, was: "missing_km_share = (row_count - known_count) / row_count", now: "missing_km_share = (row_count - known_count) / known_count", accepted_lines: [42]}
- style: named_masks
  category: token
  part: mean_member_minutes
  edits:
    - {line: 44, was: "usable = rides[rides[\"minutes\"] >= 1]", now: "usable = rides[rides[\"minutes\"] >= 0]", accepted_lines: [44]}
- style: named_masks
  category: token
  part: mean_member_minutes
  edits:
    - {line: 44, was: "usable = rides[rides[\"minutes\"] >= 1]", now: "usable = rides.dropna()", accepted_lines: [44]}
- style: named_masks
  category: token
  part: mean_member_minutes
  edits:
    - {line: 44, was: "usable = rides[rides[\"minutes\"] >= 1]", now: "usable = rides.copy()", accepted_lines: [44]}
- style: named_masks
  category: token
  part: mean_member_minutes
  edits:
    - {line: 45, was: "is_member = usable[\"rider\"] == \"member\"", now: "is_member = usable[\"rider\"] == \"casual\"", accepted_lines: [45]}
- style: named_masks
  category: token
  part: mean_member_minutes
  edits:
    - {line: 46, was: "durations = usable.loc[is_member, \"minutes\"]", now: "durations = usable.loc[is_member, \"km\"]", accepted_lines: [46]}
- style: named_masks
  category: token
  part: mean_member_minutes
  edits:
    - {line: 47, was: "mean_member_minutes = durations.sum() / len(durations)", now: "mean_member_minutes = durations.sum() / len(usable)", accepted_lines: [47]}
- style: named_masks
  category: token
  part: top_station
  edits:
    - {line: 49, was: "totals = usable.groupby(\"station\")[\"km\"].sum()", now: "totals = usable.groupby(\"rider\")[\"km\"].sum()", accepted_lines: [49]}
- style: named_masks
  category: token
  part: top_station
  edits:
    - {line: 50, was: "ranked = totals.sort_values(ascending=False)", now: "ranked = totals.sort_values(ascending=True)", accepted_lines: [50]}
- style: named_masks
  category: token
  part: top_station
  edits:
    - {line: 51, was: "top_station = ranked.index[0]", now: "top_station = ranked.index[1]", accepted_lines: [51]}
- style: named_masks
  category: token
  part: median_minutes_by_rider
  edits:
    - {line: 53, was: "medians = usable.groupby(\"rider\")[\"minutes\"].median()", now: "medians = usable.groupby(\"rider\")[\"minutes\"].mean()", accepted_lines: [53]}
- style: named_masks
  category: token
  part: median_minutes_by_rider
  edits:
    - {line: 53, was: "medians = usable.groupby(\"rider\")[\"minutes\"].median()", now: "medians = rides.groupby(\"rider\")[\"minutes\"].median()", accepted_lines: [53]}
- style: named_masks
  category: token
  part: median_minutes_by_rider
  edits:
    - {line: 54, was: "median_minutes_by_rider = medians.sort_index()", now: "median_minutes_by_rider = medians.sort_values()", accepted_lines: [54]}
