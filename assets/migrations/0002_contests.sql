-- Instants are Unix seconds, days count from 1970-01-01, and flags are 0 or 1.
-- Server 0 stands for DMs and user installs.

-- Whoever changes a server's contests or scores locks its row here first.
CREATE TABLE guilds (
    guild_id BIGINT PRIMARY KEY,
    removed_at BIGINT,
    host_role_id BIGINT,
    alert_channel_id BIGINT,
    alert_language TEXT,
    -- The last numbers given to a challenge and to an entry.
    challenges BIGINT NOT NULL DEFAULT 0,
    entries BIGINT NOT NULL DEFAULT 0,
    -- The last post that failed.
    failure TEXT,
    failed_at BIGINT,
    failed_channel_id BIGINT
);
CREATE INDEX guilds_by_removal ON guilds (removed_at);

CREATE TABLE schedules (
    guild_id BIGINT PRIMARY KEY,
    version BIGINT NOT NULL,
    -- NULL while posting is switched off.
    channel_id BIGINT,
    admin_id BIGINT,
    role_id BIGINT,
    thread BIGINT NOT NULL,
    language TEXT NOT NULL,
    minute BIGINT NOT NULL,
    zone TEXT NOT NULL,
    -- Bit 0 is Monday.
    weekdays BIGINT NOT NULL,
    levels TEXT NOT NULL,
    -- The daily that was open when the schedule was set stays open until starts_at,
    -- and no later schedule may start before not_before.
    starts_at BIGINT NOT NULL,
    held_opens_at BIGINT NOT NULL,
    held_day BIGINT NOT NULL,
    not_before BIGINT NOT NULL,
    -- NULL while posting is off or paused.
    next_post_at BIGINT,
    prepared BIGINT NOT NULL
);
CREATE INDEX schedules_by_time ON schedules (next_post_at);
CREATE INDEX schedules_to_prepare ON schedules (prepared, next_post_at);
CREATE INDEX schedules_by_admin ON schedules (admin_id);

-- Dailies, races and setters' challenges. A daily's number is 0.
CREATE TABLE contests (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    size BIGINT NOT NULL,
    day BIGINT NOT NULL,
    -- The day of the daily that follows, which a streak must reach.
    next_day BIGINT NOT NULL,
    title TEXT NOT NULL,
    language TEXT NOT NULL,
    channel_id BIGINT,
    created_at BIGINT NOT NULL,
    opens_at BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    -- NULL until it is closed; 1 for a daily and 0 for a challenge until then, which orders the work.
    open_as BIGINT,
    position TEXT,
    solution TEXT,
    shaded TEXT,
    level TEXT,
    -- 1 for the bot's own puzzles, which are guarded in every server.
    own BIGINT NOT NULL,
    -- Who created a challenge, and is told if it cannot be posted.
    host_id BIGINT,
    setter_id BIGINT,
    draw BIGINT NOT NULL,
    winner_id BIGINT,
    max_clues BIGINT,
    min_puzzles BIGINT NOT NULL,
    arrivals BIGINT NOT NULL DEFAULT 0,
    solvers BIGINT NOT NULL DEFAULT 0,
    first_id BIGINT
);
CREATE UNIQUE INDEX contests_by_name ON contests (guild_id, number, day, size, opens_at);
CREATE INDEX contests_by_server ON contests (guild_id, closes_at);
CREATE INDEX contests_to_close ON contests (open_as, closes_at);
CREATE INDEX contests_by_host ON contests (host_id);
CREATE INDEX contests_by_setter ON contests (setter_id);
CREATE INDEX contests_by_winner ON contests (winner_id);

-- Fingerprints of open contests' puzzles, by which a pasted grid finds them.
CREATE TABLE guards (
    mark BIGINT NOT NULL,
    contest_id BIGINT NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    PRIMARY KEY (mark, contest_id)
);
CREATE INDEX guards_by_contest ON guards (contest_id);

-- Wrong answers in open contests. person is a hash of the contest and the user.
-- barred is 1 for a setter, and 2 for someone whose result has been forgotten.
CREATE TABLE tries (
    contest_id BIGINT NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    person TEXT NOT NULL,
    wrong BIGINT NOT NULL,
    barred BIGINT NOT NULL,
    PRIMARY KEY (contest_id, person)
);

CREATE TABLE results (
    contest_id BIGINT NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    arrival BIGINT NOT NULL,
    day BIGINT NOT NULL,
    seconds BIGINT NOT NULL,
    flagged BIGINT NOT NULL,
    struck BIGINT NOT NULL,
    PRIMARY KEY (contest_id, user_id)
);
CREATE INDEX results_by_arrival ON results (contest_id, struck, arrival);
CREATE INDEX results_by_user ON results (user_id, guild_id, day);
CREATE INDEX results_to_review ON results (guild_id, day) WHERE flagged = 1 OR struck = 1;

-- Totals of results, so that a wall is read without adding them up.
-- period is 'all', a month ('2027-01') or a day ('2027-01-04'); only 'all' has streaks.
CREATE TABLE standings (
    guild_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    firsts BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    streak_until BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, period)
);
CREATE INDEX standings_by_solved ON standings (guild_id, period, solved DESC, user_id);
CREATE INDEX standings_by_firsts ON standings (guild_id, period, firsts DESC, user_id) WHERE firsts > 0;
-- Lapsed streaks pile up, so the live ones are found first and sorted afterwards.
CREATE INDEX standings_by_streak ON standings (guild_id, period, streak_until, streak, user_id) WHERE streak > 0;

-- Puzzles that members sent to a setters' challenge.
CREATE TABLE entries (
    guild_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    contest_id BIGINT NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    position TEXT NOT NULL,
    level TEXT NOT NULL,
    published BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, number)
);
CREATE INDEX entries_by_user ON entries (user_id, contest_id);
CREATE INDEX entries_by_contest ON entries (contest_id, number);

-- Every puzzle that a server has seen, by digests of its canonical keys.
-- label is a daily's day, or a race's or an entry's number.
CREATE TABLE known (
    guild_id BIGINT NOT NULL,
    solution_key TEXT NOT NULL,
    puzzle_key TEXT NOT NULL,
    origin TEXT NOT NULL,
    label BIGINT NOT NULL,
    PRIMARY KEY (guild_id, solution_key)
);

-- Posts that are still to be made. Trying one moves due_at on, which is the lease on it.
CREATE TABLE posts (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    contest_id BIGINT NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    user_id BIGINT,
    -- For a DM about a post that was given up: why it was.
    cause TEXT,
    due_at BIGINT NOT NULL,
    attempts BIGINT NOT NULL DEFAULT 0,
    first_tried_at BIGINT
);
CREATE INDEX posts_by_time ON posts (due_at);
CREATE INDEX posts_by_contest ON posts (contest_id);
