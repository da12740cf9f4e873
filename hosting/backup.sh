#!/bin/sh
# backup.sh FOLDER COUNT: exports the server's data into FOLDER, and keeps the newest COUNT exports.
set -eu

folder=${1:-}
keep=${2:-}
case $keep in
  "" | 0* | *[!0-9]*)
    echo "Give a folder, and how many backups to keep there: backup.sh /var/lib/matchem/backups 7" >&2
    exit 2
    ;;
esac

umask 077
mkdir -p "$folder"

# An export that fails, or leaves something out, never counts as a backup, and so displaces none.
unfinished="$folder/unfinished.jsonl.gz"
rm -f "$unfinished"
node "$(dirname "$0")/../dist/cli.js" export "$unfinished"
backup="$folder/matchem-$(date -u +%Y-%m-%dT%H%M%SZ).jsonl.gz"
mv "$unfinished" "$backup"
echo "Kept as $backup"

cd "$folder"
printf '%s\n' matchem-????-??-??T??????Z.jsonl.gz | sort -r | tail -n "+$((keep + 1))" | xargs rm -f
