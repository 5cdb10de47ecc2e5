std = "lua54"
max_line_length = 120
include_files = { "lua/**/*.lua", "lua/bin/gridwit", "spec/**/*.lua", "docs/**/*.lua", "rockspec/*.rockspec" }
files["spec"] = { std = "+busted" }
-- Declarations name their parameters and have no bodies.
files["lua/gridwit/meta"] = { unused = false, unused_args = false }
