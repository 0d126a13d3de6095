#pragma once

#include "figure/forecast.hpp"

namespace mizmaze {

// The limits of each format, for `OutputFormat::check_limits`. Each throws what the format's writer
// would, if the subject will be over one.

void require_rows(const Forecast& subject, const Style& style);
void require_findings(const Forecast& subject, const Style& style);
void require_marks(const Forecast& subject, const Style& style);
void require_png(const Forecast& subject, const Style& style);
void require_frames(const Forecast& subject, const Style& style);
void require_gif(const Forecast& subject, const Style& style);
void require_svg(const Forecast& subject, const Style& style);
void require_pdf(const Forecast& subject, const Style& style);
void require_mesh(const Forecast& subject, const Style& style);
void require_scenarios(const Forecast& subject, const Style& style);
void require_tiled_map(const Forecast& subject, const Style& style);

}  // namespace mizmaze
