# Completion of @NAME@ for bash.
# shellcheck shell=bash

_snake_game() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words='' line
    # The shell splits a word at "=".
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    COMPREPLY=()
    case $before in
    -m | --map | --edit | --check-map)
        # Names of levels are the user's text, and must not go through an expansion.
        while IFS= read -r line; do
            [[ $line == "$word"* ]] && COMPREPLY+=("$line")
        done < <("$1" --list-maps 2>/dev/null | sed 's/  .*//' && compgen -f -- "$word")
        compopt -o filenames
        return
        ;;
    --record | --replay | --verify | --bot) compopt -o default ;;
    --mode) words='classic arcade campaign daily duel blockade arena' ;;
    --rival) words='even easy normal hard human' ;;
    --twist) words='none rubble runner flip poison' ;;
    --via) words=$(compgen -A hostname) ;;
    --theme) words='garden blocks classic mono lcd colourblind' ;;
    --colour) words='green blue yellow orange pink purple cyan brown white' ;;
    --zoom | --lag) words='auto' ;;
    --sound) words='off bell synth' ;;
    -s | --speed | --food | --rocks | --seed | --name | --room | --via-program | --idle | --simulate | --timeout) ;;
    *)
        words='--map --speed --mode --rival --wrap --food --rocks --seed --name --theme --sound
            --record --replay --edit --autopilot --kiosk --idle --check-map --list-maps --scores
            --verify --simulate --colour --zoom --lag --room --watch --who --help --version
            --twist --glide --ghost --via --via-program --bot --timeout'
        compopt -o default
        ;;
    esac
    while IFS= read -r line; do
        COMPREPLY+=("$line")
    done < <(compgen -W "$words" -- "$word")
}

complete -F _snake_game @NAME@
