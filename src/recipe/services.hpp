#pragma once

#include "base/option.hpp"

// What several options serve alike.

namespace mizmaze {

inline constexpr Service kForSolutions{kInColor | kAsText | kAsJson | kAsPlot | kAsCut | kAsTokens,
                                       "pictures, txt and json"};
inline constexpr Service kForColorings{kInColor | kAsJson | kAsColoredPlot,
                                       "pictures, json, a terminal and a maze's plot"};
inline constexpr Service kForPalettes{kInColor | kAsColoredPlot,
                                      "pictures, a terminal and a maze's plot"};
inline constexpr Service kForColorOutputs{kInColor, "pictures and a terminal"};
inline constexpr Service kForPictures{kAsPicture, "pictures: png, gif, svg and pdf"};
inline constexpr Service kForMarks{kInColor | kAsText | kAsJson | kAsTiledMap | kAsModel,
                                   "shaded and flat pictures, txt, json, tmx, tmj, tscn and glb"};
inline constexpr Service kForTrueSizes{kAsPng | kAsSvg | kAsPdf | kForMachines,
                                       "png, svg, pdf and stl, while gif and tiles take pixels"};
inline constexpr Service kForPages{kOnPaper, "pdf and plots, or with --paper for png and svg"};
inline constexpr Service kForPdf{kAsPdf, "pdf"};
inline constexpr Service kForMachineSvg{kAsPlot | kAsCut, "svg"};
inline constexpr Service kForStl{kAsStl, "stl"};
inline constexpr Service kForAnimations{kAsAnimation, "gif and other animations"};

}  // namespace mizmaze
