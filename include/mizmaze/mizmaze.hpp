#pragma once

// The whole public API.

#include "mizmaze/automaton.hpp"
#include "mizmaze/cave.hpp"
#include "mizmaze/eller.hpp"
#include "mizmaze/error.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/generate.hpp"
#include "mizmaze/output.hpp"
#include "mizmaze/recipe.hpp"
#include "mizmaze/scenario.hpp"
#include "mizmaze/simulation.hpp"
#include "mizmaze/snowflake.hpp"
#include "mizmaze/statistics.hpp"
#include "mizmaze/transform.hpp"
#include "mizmaze/version.hpp"
#include "mizmaze/world.hpp"
