#include "recipe/migration.hpp"

namespace mizmaze {

void migrate_recipe(int /*version*/, std::string_view /*command*/, Settings& /*settings*/) {}

}  // namespace mizmaze
