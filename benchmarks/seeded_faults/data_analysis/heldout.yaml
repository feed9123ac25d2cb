# Held-out faults, model-labelled. They were written from the handout alone, and their
# accepted lines were labelled before any diagnosis ran. Do not tune on them.
- style: loops_and_dicts
  category: formula
  part: clean_rides
  edits:
    - line: 7
      was: "    df = rides.dropna(subset=[\"minutes\"])"
      now: "    df = rides.dropna()"
      accepted_lines: [7]
- style: loops_and_dicts
  category: token
  part: clean_rides
  edits:
    - line: 8
      was: "    too_short = df[df[\"minutes\"] < 1].index"
      now: "    too_short = df[df[\"minutes\"] <= 1].index"
      accepted_lines: [8]
- style: query_and_attributes
  category: token
  part: clean_rides
  edits:
    - line: 7
      was: "    return rides.query(\"minutes >= 1\").reset_index(drop=True)"
      now: "    return rides.query(\"minutes >= 1\").reset_index(drop=False)"
      accepted_lines: [7]
- style: reused_names
  category: formula
  part: clean_rides
  edits:
    - line: 11
      was: "    out.index = range(len(out))"
      now: ""
      accepted_lines: [10, 11, 12]
- style: loops_and_dicts
  category: token
  part: add_speed
  edits:
    - line: 16
      was: "    hours = df[\"minutes\"] / 60"
      now: "    hours = df[\"minutes\"] * 60"
      accepted_lines: [16]
- style: query_and_attributes
  category: formula
  part: add_speed
  edits:
    - line: 11
      was: "    return rides.assign(speed=60 * rides.km / rides.minutes)"
      now: "    return rides.assign(speed=rides.km / rides.minutes)"
      accepted_lines: [11]
- style: reused_names
  category: formula
  part: add_speed
  edits:
    - line: 17
      was: "    out[\"speed\"] = out[\"km\"] / (out[\"minutes\"] / 60)"
      now: "    out[\"speed\"] = out[\"km\"] / out[\"minutes\"] / 60"
      accepted_lines: [17]
- style: loops_and_dicts
  category: token
  part: summarise_stations
  edits:
    - line: 27
      was: "        means.append(group[\"minutes\"].mean())"
      now: "        means.append(rides[\"minutes\"].mean())"
      accepted_lines: [27]
- style: loops_and_dicts
  category: formula
  part: summarise_stations
  edits:
    - line: 22
      was: "    names = sorted(rides[\"station\"].unique())"
      now: "    names = rides[\"station\"].unique()"
      accepted_lines: [22]
- style: query_and_attributes
  category: token
  part: summarise_stations
  edits:
    - line: 16
      was: "        ride_count=(\"km\", \"size\"),"
      now: "        ride_count=(\"km\", \"count\"),"
      accepted_lines: [16]
- style: reused_names
  category: formula
  part: summarise_stations
  edits:
    - line: 25
      was: "    out[\"mean_minutes\"] = groups[\"minutes\"].mean()"
      now: "    out[\"mean_minutes\"] = groups[\"minutes\"].sum() / len(rides)"
      accepted_lines: [25]
- style: reused_names
  category: token
  part: summarise_stations
  edits:
    - line: 26
      was: "    out[\"total_km\"] = groups[\"km\"].sum()"
      now: "    out[\"total_km\"] = groups[\"km\"].mean()"
      accepted_lines: [26]
- style: loops_and_dicts
  category: token
  part: compute_hourly_share
  edits:
    - line: 36
      was: "        counts[hour] += 1"
      now: "        counts[hour] = 1"
      accepted_lines: [36]
- style: query_and_attributes
  category: token
  part: compute_hourly_share
  edits:
    - line: 24
      was: "    return share.reindex(range(24), fill_value=0)"
      now: "    return share.reindex(range(23), fill_value=0)"
      accepted_lines: [24]
- style: reused_names
  category: formula
  part: compute_hourly_share
  edits:
    - line: 33
      was: "    counts = counts.fillna(0)"
      now: "    counts.fillna(0)"
      accepted_lines: [33]
- style: loops_and_dicts
  category: formula
  part: compute_hourly_share
  edits:
    - line: 37
      was: "    return pd.Series(counts) / len(rides)"
      now: "    return pd.Series(counts) / 24"
      accepted_lines: [37]
- style: query_and_attributes
  category: token
  part: add_district
  edits:
    - line: 28
      was: "    merged = pd.merge(rides, stations, on=\"station\", how=\"left\")"
      now: "    merged = pd.merge(rides, stations, on=\"station\", how=\"outer\")"
      accepted_lines: [28]
- style: query_and_attributes
  category: formula
  part: add_district
  edits:
    - line: 29
      was: "    return merged.fillna({\"district\": \"unknown\"})"
      now: "    return merged.fillna(\"unknown\")"
      accepted_lines: [29]
- style: reused_names
  category: formula
  part: add_district
  edits:
    - line: 42
      was: "    return out.reset_index(drop=True)"
      now: "    return out"
      accepted_lines: [42]
- style: loops_and_dicts
  category: token
  part: add_district
  edits:
    - line: 43
      was: "    df[\"district\"] = [lookup.get(name, \"unknown\") for name in df[\"station\"]]"
      now: "    df[\"district\"] = [lookup.get(name, \"Unknown\") for name in df[\"station\"]]"
      accepted_lines: [43]
- style: loops_and_dicts
  category: formula
  part: missing_km_share
  edits:
    - line: 50
      was: "    if pd.isna(km):"
      now: "    if km == float(\"nan\"):"
      accepted_lines: [50]
- style: loops_and_dicts
  category: token
  part: missing_km_share
  edits:
    - line: 52
      was: "missing_km_share = missing_count / len(rides)"
      now: "missing_km_share = missing_count / rides.size"
      accepted_lines: [52]
- style: query_and_attributes
  category: token
  part: missing_km_share
  edits:
    - line: 33
      was: "missing_km_share = rides.km.isnull().mean()"
      now: "missing_km_share = rides.km.notnull().mean()"
      accepted_lines: [33]
- style: query_and_attributes
  category: formula
  part: missing_km_share
  edits:
    - line: 33
      was: "missing_km_share = rides.km.isnull().mean()"
      now: "missing_km_share = clean_rides(rides).km.isnull().mean()"
      accepted_lines: [33]
- style: reused_names
  category: token
  part: missing_km_share
  edits:
    - line: 48
      was: "missing_km_share = (row_count - known_count) / row_count"
      now: "missing_km_share = (row_count - known_count) / known_count"
      accepted_lines: [48]
- style: reused_names
  category: formula
  part: missing_km_share
  edits:
    - line: 48
      was: "missing_km_share = (row_count - known_count) / row_count"
      now: "missing_km_share = 100 * (row_count - known_count) / row_count"
      accepted_lines: [48]
- style: loops_and_dicts
  category: formula
  part: mean_member_minutes
  edits:
    - line: 62
      was: "mean_member_minutes = total_minutes / member_count"
      now: "mean_member_minutes = total_minutes / len(cleaned)"
      accepted_lines: [62]
- style: loops_and_dicts
  category: token
  part: mean_member_minutes
  edits:
    - line: 60
      was: "        total_minutes += row[\"minutes\"]"
      now: "        total_minutes = row[\"minutes\"]"
      accepted_lines: [60]
- style: query_and_attributes
  category: token
  part: mean_member_minutes
  edits:
    - line: 36
      was: "mean_member_minutes = rides.query(\"rider == 'member' and minutes >= 1\").minutes.mean()"
      now: "mean_member_minutes = rides.query(\"rider == 'member' or minutes >= 1\").minutes.mean()"
      accepted_lines: [36]
- style: query_and_attributes
  category: formula
  part: mean_member_minutes
  edits:
    - line: 36
      was: "mean_member_minutes = rides.query(\"rider == 'member' and minutes >= 1\").minutes.mean()"
      now: "mean_member_minutes = rides.query(\"rider == 'member'\").minutes.mean()"
      accepted_lines: [36]
- style: reused_names
  category: formula
  part: mean_member_minutes
  edits:
    - line: 53
      was: "df = df[df[\"rider\"] == \"member\"]"
      now: ""
      accepted_lines: [52, 53, 54]
- style: reused_names
  category: token
  part: mean_member_minutes
  edits:
    - line: 54
      was: "mean_member_minutes = np.mean(df[\"minutes\"])"
      now: "mean_member_minutes = np.mean(rides[\"minutes\"])"
      accepted_lines: [54]
- style: loops_and_dicts
  category: formula
  part: top_station
  edits:
    - line: 68
      was: "top_station = max(km_by_station, key=km_by_station.get)"
      now: "top_station = max(km_by_station)"
      accepted_lines: [68]
- style: query_and_attributes
  category: token
  part: top_station
  edits:
    - line: 39
      was: "top_station = summarise_stations(clean_rides(rides)).total_km.idxmax()"
      now: "top_station = summarise_stations(clean_rides(rides)).ride_count.idxmax()"
      accepted_lines: [39]
- style: reused_names
  category: token
  part: top_station
  edits:
    - line: 60
      was: "totals = totals.sort_values(ascending=False)"
      now: "totals = totals.sort_values(ascending=True)"
      accepted_lines: [60, 61]
- style: reused_names
  category: formula
  part: top_station
  edits:
    - line: 60
      was: "totals = totals.sort_values(ascending=False)"
      now: "totals.sort_values(ascending=False)"
      accepted_lines: [60, 61]
- style: loops_and_dicts
  category: token
  part: median_minutes_by_rider
  edits:
    - line: 73
      was: "    durations = cleaned[cleaned[\"rider\"] == kind][\"minutes\"]"
      now: "    durations = cleaned[cleaned[\"rider\"] != kind][\"minutes\"]"
      accepted_lines: [73]
- style: query_and_attributes
  category: token
  part: median_minutes_by_rider
  edits:
    - line: 42
      was: "median_minutes_by_rider = clean_rides(rides).groupby(\"rider\").minutes.median()"
      now: "median_minutes_by_rider = clean_rides(rides).groupby(\"rider\").minutes.mean()"
      accepted_lines: [42]
- style: query_and_attributes
  category: formula
  part: median_minutes_by_rider
  edits:
    - line: 42
      was: "median_minutes_by_rider = clean_rides(rides).groupby(\"rider\").minutes.median()"
      now: "median_minutes_by_rider = rides.dropna().groupby(\"rider\").minutes.median()"
      accepted_lines: [42]
- style: reused_names
  category: formula
  part: median_minutes_by_rider
  edits:
    - line: 65
      was: "df = rides[rides[\"minutes\"] >= 1]"
      now: "df = rides[rides[\"minutes\"].notna()]"
      accepted_lines: [65]
