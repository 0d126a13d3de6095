#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/option.hpp"
#include "mizmaze/error.hpp"

namespace mizmaze {

/// What a user who tries this option on this command most likely wants; empty if that is not known.
Message advice_for(std::string_view command, std::string_view option);

/// The way out for a user who gave `command` an option that it lacks: that advice, or those of
/// `all` that take the option, or a near name among its own and `more_names`.
Message way_out_of(const Command& command, std::string_view option,
                   std::span<const Command* const> all,
                   std::span<const std::string_view> more_names = {});

Error no_such_option(const Command& command, std::string_view option,
                     std::span<const Command* const> all);

}  // namespace mizmaze
