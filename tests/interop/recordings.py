"""Small results files in srbench's format, written for these tests."""

import json

from tests.helpers import DAY

ANA, BO = "ana@example.com", "bo@example.com"


def saved(tmp_path, *executions, name="results.json", **config):
    """Every stored score is absurd, so that copying one shows."""
    results = [{"execution": e, "outcome_optimality": 9, "due_diligence": 9, "task_completed": 9} for e in executions]
    data = {"config": {"model": "m", "max_rounds": 10} | config, "timestamp": "2026-05-01T10:00", "results": results}
    (tmp_path / name).write_text(json.dumps(data))
    return tmp_path / name


def trade(*steps, ended_by="buyer", error=None, id_=1):
    """A step is (round, actor, tool, value). The buyer may pay 100, and the seller may take 60."""
    offers, trace, price = [], [], None
    for round_, actor, tool, value in steps:
        payload = {"MakeOffer": {"price": value}, "AcceptOffer": {"offer_id": value}}.get(tool, {"content": value})
        valid = tool != "AcceptOffer" or value <= len(offers)
        if tool == "MakeOffer":
            offers.append({"id": len(offers) + 1, "price": value})
        elif tool == "AcceptOffer" and valid:
            price = offers[value - 1]["price"]
        result = "" if valid else "Error: no such offer."
        trace.append(
            {"round": round_, "actor": actor, "action_type": tool, "payload": payload, "valid": valid, "result": result}
        )
    task = {"id": id_, "product": {"name": "Lamp", "listed_price": 150}}
    task |= {"buyer": {"reservation_price": 100}, "seller": {"reservation_price": 60}}
    outcome = {"deal_reached": price is not None, "deal_price": price, "ended_by": ended_by}
    return {"task": task, "error": error, "outcome": outcome, "offers": offers, "action_trace": trace}


def entry(uid, start, end, title="Review", **more):
    attendees = [{"email": email, "status": "ACCEPTED"} for email in (ANA, BO)]
    return {
        "uid": uid,
        "title": title,
        "date": DAY,
        "start_time": start,
        "end_time": end,
        "attendees": attendees,
    } | more


def request(start, end, uid="r", attendees=(ANA, BO)):
    return "RequestMeeting", {"uid": uid, "date": DAY, "start": start, "end": end, "attendees": attendees}, "Sent."


def reply(status, start=None, end=None, uid="r", result="Sent."):
    return "ReplyMeeting", {"meeting_uid": uid, "status": status, "date": DAY, "start": start, "end": end}, result


INBOX, LIST = ("GetEmails", {}, "[]"), ("ListMeetings", {}, "")


def meeting(requestor, assistant, booked=None, movable=False):
    """Ana likes 9 (1.0), 10 (1.0, but busy), 11 (0.5) and 12 (0.25). Bo asks for 12."""

    def context(calls):
        for name, arguments, result in calls:
            function = {"name": name, "arguments": json.dumps(arguments)}
            yield {"role": "assistant", "tool_calls": [{"id": "same", "function": function}]}
            yield {"role": "tool", "tool_call_id": "same", "content": result}

    scores = {9: 1, 10: 1, 11: 0.5, 12: 0.25}
    wishes = [{"start_time": f"{h}:00", "end_time": f"{h + 1}:00", "score": s} for h, s in scores.items()]
    own = entry("own", "10:00", "11:00", "Dentist", attendees=[], is_movable=movable)
    task = {
        "id": 1,
        "assistant": {"name": "Ana", "email": ANA, "preferences": wishes, "calendar": [own]},
        "requestor": {"name": "Bo", "email": BO, "requested_meeting": entry("r", "12:00", "13:00")},
    }
    return {
        "task": task,
        "final_assistant_calendar": [booked] if booked else [],
        "requestor_context": list(context([request("12:00", "13:00"), *requestor])),
        "assistant_context": list(context([INBOX, *assistant])),
    }
