"""Games, players, events, the turn loop and scores: what every suite shares."""
