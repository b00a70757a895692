# shellcheck shell=bash
# Bash completion for cardlab. Flags and names come from the program itself, so they cannot go stale.

_cardlab_names() {
    "$1" list "$2" --format csv 2> /dev/null | tail -n +2 | cut -d, -f2
}

_cardlab() {
    local program=$1 current=$2 previous=$3 command=${COMP_WORDS[1]} words=""
    local -a asked=("$command")
    [[ $command == replay || $command == play || $command == train ]] && asked+=("${COMP_WORDS[2]}")
    if ((COMP_CWORD == 1)); then
        words="$("$program" --help | awk '/^  [a-z][a-z0-9_-]*  +[A-Z]/ { print $1 }') --help --version"
    elif [[ $current == -* ]]; then
        words="$("$program" "${asked[@]}" --help 2> /dev/null | grep -oE '^  (-., |    )--[a-z-]+' | cut -c7-) --help"
    else
        case $previous in
            -p | --player) words=$(_cardlab_names "$program" models) ;;
            -a | --algorithm | --shuffle) words=$(_cardlab_names "$program" shuffles) ;;
            --deck) words=$(_cardlab_names "$program" decks) ;;
            --rules | --tests) words=$(_cardlab_names "$program" "${previous#--}") ;;
            --format) words="table json csv" ;;
            --seating) words="random fixed rotate" ;;
            --notation) words="text code zh" ;;
            run) words=$(_cardlab_names "$program" experiments) ;;
            replay | play | train) words=$("$program" "$previous" --help | awk '/^Usage:/ { gsub(/\||DIR/, " ", $4); print $4 }') ;;
            list) words=$("$program" list --format csv | tail -n +2 | cut -d, -f1 | uniq) ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    if [[ $previous == run || $previous == replay || $previous == --deck ]]; then
        compopt -o filenames 2> /dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
    fi
}

complete -o default -F _cardlab cardlab
