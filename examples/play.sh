#!/bin/sh
# Plays one deal of Kings Corners against a bot, with nothing but curl and sed.
# Usage: sh play.sh [http://127.0.0.1:8787]
set -eu
API=${1:-http://127.0.0.1:8787}/v1

TOKEN=$(curl -sS --fail-with-body "$API/players" -d '{"name":"Shell"}' | sed 's/.*"token":"\([^"]*\)".*/\1/')
call() { curl -sS --fail-with-body -H "Authorization: Bearer $TOKEN" "$@"; }

ID=$(call "$API/matches" -d '{"game":"kings-corners","bots":["standard"],"options":{"maxDeals":1}}' |
  sed 's/^{"id":"\([^"]*\)".*/\1/')

while :; do
  # Answers once it is our turn or the match is over.
  MATCH=$(call "$API/matches/$ID?wait=60")
  case $MATCH in *'"status":"active"'*) ;; *) break ;; esac

  MOVE=$(echo "$MATCH" | sed -n 's/.*"legalMoves":\[{"move":{[^}]*},"notation":"\([^"]*\)".*/\1/p')
  VERSION=$(echo "$MATCH" | sed 's/.*"version":\([0-9]*\).*/\1/')
  [ -n "$MOVE" ] || continue
  echo "$MOVE"
  call "$API/matches/$ID/moves?expectedVersion=$VERSION" -H "Idempotency-Key: $VERSION" -d "$MOVE" --retry 3 >/dev/null
done

call "$API/matches/$ID" -H 'Accept: text/plain'
