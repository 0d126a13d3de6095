#include <array>

#include "mizmaze/rule.hpp"

namespace mizmaze {

std::span<const NamedRule> named_rules() {
  static constexpr auto kNamedRules = std::to_array<NamedRule>({
      {"life", "B3/S23", "Conway's Game of Life"},
      {"conway", "B3/S23", "The same as life"},
      {"highlife", "B36/S23", "Like Life, with a replicator"},
      {"2x2", "B36/S125", "Patterns of 2x2 blocks stay so"},
      {"34-life", "B34/S34", "Explodes; rich in oscillators"},
      {"amoeba", "B357/S1358", "Large, seething blobs"},
      {"anneal", "B4678/S35678", "Regions whose borders smooth out"},
      {"assimilation", "B345/S4567", "Grows into lasting diamonds"},
      {"coagulations", "B378/S235678", "Spreads, and clots as it goes"},
      {"coral", "B3/S45678", "Slow, branching growth"},
      {"day-and-night", "B3678/S34678", "Live and dead cells act alike"},
      {"diamoeba", "B35678/S5678", "Diamonds with restless edges"},
      {"drylife", "B37/S23", "Like Life, but slowly explodes"},
      {"gnarl", "B1/S1", "Knotted growth from one cell"},
      {"life-without-death", "B3/S012345678", "Ink blots and ladders"},
      {"long-life", "B345/S5", "Very long periods"},
      {"maze", "B3/S12345", "Grows a maze"},
      {"mazectric", "B3/S1234", "A maze with longer corridors"},
      {"morley", "B368/S245", "Many slow spaceships"},
      {"pedestrian-life", "B38/S23", "Like Life, with natural guns"},
      {"replicator", "B1357/S1357", "Every pattern copies itself"},
      {"seeds", "B2/S", "No cell survives, yet it explodes"},
      {"serviettes", "B234/S", "Persian rugs from a block"},
      {"stains", "B3678/S235678", "Settles into large blots"},
      {"vote", "B5678/S45678", "Each cell joins the majority"},
      {"walled-cities", "B45678/S2345", "Busy regions inside still walls"},
      {"banners", "2367/3457/5", "Explodes in waving bands"},
      {"bloomerang", "234/34678/24", "Expands like a kaleidoscope"},
      {"brians-brain", "/2/3", "Nearly everything flies"},
      {"caterpillars", "124567/378/4", "Crawling, segmented ships"},
      {"cooties", "23/2/8", "Swarms of small ships"},
      {"fireworks", "2/13/21", "Bursts that fade slowly"},
      {"frogs", "12/34/3", "Small hopping ships"},
      {"lava", "12345/45678/8", "Flows outward under a crust"},
      {"lines", "012345/458/3", "Settles into straight lines"},
      {"star-wars", "345/2/4", "Ships and guns among fixed bases"},
      {"sticks", "3456/2/6", "Ships among growing rods"},
      {"swirl", "23/34/8", "Turning spirals"},
      {"transers", "345/26/5", "Busy traffic of ships"},
      {"xtasy", "1456/2356/16", "Explodes in dense waves"},
      {"hex-life", "B2/S34H", "A relative of Life on hexagons"},
      {"packard", "B1/S0123456H", "A snowflake from one cell"},
      {"just-friends", "B2-a/S12", "Born of two that do not touch"},
      {"tlife", "B3/S2-i34q", "Like Life, with a common T ship"},
      {"bosco", "R5,C0,M1,S34..58,B34..45,NM", "Hollow, gliding bugs"},
      {"bugs", "R5,C0,M1,S34..58,B34..45,NM", "The same as bosco"},
      {"bugsmovie", "R10,C0,M1,S123..212,B123..170,NM", "Larger bugs"},
      {"globe", "R8,C0,M0,S163..223,B74..252,NM", "Grows like a planet's face"},
      {"majority", "R4,C0,M1,S41..81,B41..81,NM", "Settles into smooth regions"},
      {"majorly", "R7,C0,M1,S113..225,B113..225,NM", "A wider majority vote"},
      {"modern-art", "R10,C255,M1,S2..3,B3..3,NM", "Overlapping rectangles"},
      {"waffle", "R7,C0,M1,S100..200,B75..170,NM", "Grows a delicate lattice"},
  });
  return kNamedRules;
}

}  // namespace mizmaze
