#compdef @NAME@

local program=$words[1] context state state_descr line
local -A opt_args
local -a levels

_arguments -S \
    '(-m --map)'{-m+,--map=}'[play this map file or level]:map:->map' \
    '(-s --speed)'{-s+,--speed=}'[moves a second]:speed (1 to 60):' \
    '--mode=[what to play]:mode:(classic arcade campaign daily duel blockade arena)' \
    '--rival=[the other snakes]:rival:(even easy normal hard human)' \
    '--twist=[one more rule]:twist:(none rubble runner flip poison)' \
    '--wrap[crop off the outer wall]' \
    '--food=[pieces of food at once]:pieces:' \
    '--rocks=[random obstacles]:rocks:' \
    '--seed=[the same food for the same moves]:seed:' \
    '*--name=[your name, or that of the next bot]:name:' \
    '--theme=[characters and colours]:theme:(garden blocks classic mono lcd colourblind)' \
    '--colour=[of your snake]:colour:(green blue yellow orange pink purple cyan brown white)' \
    '--zoom=[the size of a cell]:zoom:(auto 1 2 3 4)' \
    '--lag=[the round trip in milliseconds]:round trip:(auto 0)' \
    '--room=[play in the room of this name]:room:' \
    '--glide=-[slide from cell to cell]::switch:(yes no)' \
    '--ghost=-[race your best run]::switch:(yes no)' \
    '--via=[use the rooms of that machine]:host:_hosts' \
    '--via-program=[what the game is called there]:program:' \
    '*--bot=[let this program steer a snake]:command:_cmdstring' \
    '--timeout=[milliseconds for the answer of a bot]:milliseconds:' \
    '--watch[look on in a room]' \
    '--who[list the rooms and their people]' \
    '--sound=[what to hear]:sound:(off bell synth)' \
    '--record=[save the replay]:file:_files' \
    '--replay=[watch a replay]:replay:_files' \
    '--edit=[draw a map]:map:->map' \
    '--autopilot[watch the computer play]' \
    '--kiosk[for a shared account]' \
    '--idle=[end an idle kiosk]:seconds:' \
    '--check-map[check map files]:*:map:->map' \
    '--list-maps[list the levels]' \
    '--scores[print the high scores]' \
    '--verify[re-run replays]:*:replay:_files' \
    '--simulate=[let the autopilot play unseen]:games:' \
    '(- *)'{-h,--help}'[print the help]' \
    '(- *)--version[print the version]' && return

if [[ $state == map ]]; then
    levels=(${${(f)"$(${~program} --list-maps 2>/dev/null)"}%%  *})
    _alternative 'levels:level:compadd -a levels' 'files:map file:_files'
fi
