// mizmaze's own drawings, so a book owes no credit for them.

#include "publish/book/art/stories.hpp"

#include <array>

namespace mizmaze {
namespace {
namespace crayons {

/// It gets no outline.
constexpr std::uint32_t kInk = 0;
constexpr std::uint32_t kSnow = 0xffffff;
constexpr std::uint32_t kCream = 0xfff3dc;
constexpr std::uint32_t kIce = 0xe4f5ff;
constexpr std::uint32_t kFur = 0xd5d3dc;
constexpr std::uint32_t kPink = 0xffb9c6;
constexpr std::uint32_t kYellow = 0xffe45c;
constexpr std::uint32_t kGold = 0xffc53d;
constexpr std::uint32_t kOrange = 0xffa347;
constexpr std::uint32_t kRed = 0xff6f61;
constexpr std::uint32_t kGreen = 0x7ed06b;
constexpr std::uint32_t kSky = 0x7fd0f5;
constexpr std::uint32_t kLilac = 0xc9aef5;
constexpr std::uint32_t kTan = 0xecc896;
constexpr std::uint32_t kBrown = 0xc28e5c;
constexpr std::uint32_t kSlate = 0x56607a;

constexpr auto kMouse = std::to_array<DrawingPart>({
    {kFur, "= E 22 27 20 20"},
    {kPink, "= E 23 28 11 11"},
    {kFur,
     "M 50 26 C 74 26 84 44 81 60 C 78 76 62 92 50 92 C 38 92 22 76 19 60 C 16 44 26 26 50 26 Z"},
    {kInk, "= E 38 55 4 5.5"},
    {kPink, "E 50 73 6 4.5"},
    {kOnlyLine, "= M 50 78 Q 47 85 41 81 M 33 70 L 8 66 M 34 76 L 10 81"},
});

constexpr auto kCheese = std::to_array<DrawingPart>({
    {kYellow, "M 4 50 L 62 18 Q 88 24 96 44 Z"},
    {kGold, "M 4 50 L 96 44 L 96 82 L 4 88 L 4 77 C 14 77 14 62 4 62 Z"},
    {kOrange, "E 33 65 7 7 E 58 73 5 5 E 77 60 8 8 E 60 34 8 3.5"},
});

constexpr auto kRabbit = std::to_array<DrawingPart>({
    {kSnow, "= M 34 48 C 18 24 22 1 32 1 C 43 1 48 24 46 46 Z"},
    {kPink, "= M 37 38 C 29 24 30 11 33 11 C 37 11 41 26 40 38 Z"},
    {kSnow,
     "M 50 39 C 72 39 82 58 82 73 C 82 90 66 96 50 96 C 34 96 18 90 18 73 C 18 58 28 39 50 39 Z"},
    {kInk, "= E 38 64 3.6 5"},
    {kSnow, "M 45 82 L 45 90 L 55 90 L 55 82"},
    {kOnlyLine, "= M 50 76 Q 48 86 39 80 M 28 75 L 8 72 M 29 81 L 10 85"},
    {kPink, "M 45 71 L 55 71 L 50 77 Z"},
});

constexpr auto kCarrot = std::to_array<DrawingPart>({
    {kGreen,
     "M 64 34 C 54 20 58 6 66 3 C 74 10 72 22 68 31 C 72 16 84 8 93 9 C 92 20 84 30 71 34 C 82 30 "
     "92 32 97 40 C 88 47 76 44 67 39 Z"},
    {kOrange,
     "M 46 32 C 58 22 80 44 69 56 C 54 72 22 92 8 95 C 4 96 4 93 5 91 C 12 74 30 46 46 32 Z"},
    {kOnlyLine, "M 39 40 L 48 48 M 55 67 L 47 59 M 26 58 L 33 64 M 33 82 L 28 77"},
});

constexpr auto kBee = std::to_array<DrawingPart>({
    {kIce,
     "M 46 42 C 20 30 22 6 36 8 C 48 10 50 28 46 42 Z M 48 42 C 46 18 58 4 67 11 C 75 19 64 36 48 "
     "42 Z"},
    {kInk, "M 14 57 L 1 64 L 14 70 Z"},
    {kYellow, "E 50 63 39 27"},
    {kInk,
     "M 23 44 Q 17 63 23 82 L 33 87 Q 26 63 33 39 Z M 44 36 Q 37 63 44 90 L 55 90 Q 48 63 55 36 Z"},
    {kInk, "E 73 57 3.6 4.8 E 82 23 3.5 3.5 E 95 34 3.5 3.5"},
    {kOnlyLine, "M 68 71 Q 77 78 84 68 M 72 40 Q 73 28 82 23 M 80 45 Q 85 35 95 34"},
});

constexpr auto kFlower = std::to_array<DrawingPart>({
    {kOnlyLine, "M 50 60 L 50 98"},
    {kGreen, "= M 50 94 C 46 78 32 73 20 76 C 24 90 38 96 50 94 Z"},
    {kPink, "E 50 15 14 13"},
    {kPink, "= E 29 30 14 13"},
    {kPink, "= E 37 54 14 13"},
    {kYellow, "E 50 37 15 15"},
    {kInk, "= E 45 34 1.9 2.6"},
    {kOnlyLine, "M 44 41 Q 50 47 56 41"},
});

constexpr auto kDog = std::to_array<DrawingPart>({
    {kTan,
     "M 50 14 C 72 14 80 32 80 54 C 80 76 68 86 50 86 C 32 86 20 76 20 54 C 20 32 28 14 50 14 Z"},
    {kBrown, "= M 32 17 C 14 12 2 36 3 56 C 4 68 18 68 22 56 C 25 44 26 28 32 17 Z"},
    {kPink, "M 43 76 L 43 88 C 43 98 57 98 57 88 L 57 76 Z"},
    {kSnow,
     "M 50 52 C 66 52 72 66 67 75 C 63 82 53 80 50 74 C 47 80 37 82 33 75 C 28 66 34 52 50 52 Z"},
    {kInk, "= E 38 43 4 5.2"},
    {kInk, "E 50 61 8 5.6"},
    {kOnlyLine, "M 50 64 L 50 74"},
});

constexpr auto kBone = std::to_array<DrawingPart>({
    {kSnow,
     "M 30 58 L 58 30 C 50 16 62 4 73 9 C 80 12 81 19 80 21 C 96 19 100 40 86 45 C 80 47 75 46 71 "
     "42 L 42 71 C 50 84 38 96 27 91 C 20 88 19 81 20 79 C 4 81 0 60 14 55 C 20 53 26 54 30 58 Z"},
    {kOnlyLine, "M 43 55 L 56 42"},
});

constexpr auto kCat = std::to_array<DrawingPart>({
    {kOrange,
     "M 14 46 L 13 10 L 39 26 Q 50 23 61 26 L 87 10 L 86 46 C 96 74 76 90 50 90 C 24 90 4 74 14 46 "
     "Z"},
    {kPink, "= M 20 22 L 31 30 L 21 38 Z"},
    {kInk, "= E 34 54 4.4 6"},
    {kOnlyLine, "= M 50 70 Q 47 80 38 75 M 24 66 L 2 62 M 24 72 L 3 77 M 42 27 L 44 37"},
    {kPink, "M 45 64 L 55 64 L 50 70 Z"},
});

constexpr auto kYarn = std::to_array<DrawingPart>({
    {kOnlyLine, "M 58 84 C 72 100 96 94 90 82 C 86 75 94 68 98 70"},
    {kLilac, "E 45 48 39 39"},
    {kOnlyLine,
     "M 17 21 Q 52 36 70 78 M 28 13 Q 62 28 79 67 M 42 9 Q 70 24 84 52 M 35 31 Q 16 40 7 55 M 45 "
     "40 Q 24 50 12 68 M 53 50 Q 34 60 22 79 M 61 61 Q 46 70 36 86"},
});

constexpr auto kRocket = std::to_array<DrawingPart>({
    {kGold, "M 40 76 Q 38 90 50 99 Q 62 90 60 76 Z"},
    {kRed, "= M 34 52 C 20 60 16 74 17 86 L 38 73 Z"},
    {kSnow, "M 50 1 C 72 20 72 52 63 77 L 37 77 C 28 52 28 20 50 1 Z"},
    {kRed, "M 50 1 Q 59 9 64 21 L 36 21 Q 41 9 50 1 Z"},
    {kSky, "E 50 40 9.5 9.5"},
    {kOnlyLine, "M 35 66 L 65 66"},
});

constexpr auto kPlanet = std::to_array<DrawingPart>({
    {kYellow, "M 30 42 C 4 54 -2 66 4 71 L 96 33 C 94 25 82 26 66 29 Z"},
    {kLilac, "E 50 52 31 31"},
    {kYellow,
     "M 4 71 C 14 80 50 68 70 58 C 90 48 100 38 96 33 C 92 30 88 31 86 32 C 88 38 74 47 64 51 C 46 "
     "60 20 69 13 64 Z"},
    {kOnlyLine,
     "M 36 37 Q 42 30 52 30 M 16 12 L 16 24 M 10 18 L 22 18 M 86 78 L 86 90 M 80 84 L 92 84"},
});

constexpr auto kBoat = std::to_array<DrawingPart>({
    {kOnlyLine, "M 50 4 L 50 70"},
    {kSnow, "M 55 12 Q 80 34 86 61 L 55 61 Z"},
    {kYellow, "M 45 22 L 45 61 L 17 61 Z"},
    {kRed, "M 50 3 L 34 8 L 50 14 Z M 8 68 L 92 68 Q 86 84 74 88 L 26 88 Q 14 84 8 68 Z"},
    {kOnlyLine,
     "M 3 93 Q 11 99 19 93 Q 27 99 35 93 Q 42 99 50 93 Q 58 99 66 93 Q 74 99 82 93 Q 90 99 97 93"},
});

constexpr auto kIsland = std::to_array<DrawingPart>({
    {kYellow, "M 8 90 C 22 68 78 68 92 90 Z"},
    {kBrown, "M 42 79 Q 52 56 48 30 L 56 30 Q 63 56 56 79 Z"},
    {kGreen,
     "M 52 28 C 40 10 22 8 14 18 Q 32 20 42 27 C 24 24 12 36 12 50 Q 30 36 52 32 Q 74 36 90 52 C "
     "92 36 78 24 62 27 Q 72 19 90 20 C 82 6 60 10 52 28 Z"},
    {kBrown, "E 47 36 5 5 E 58 37 5 5"},
    {kOnlyLine,
     "M 3 94 Q 11 100 19 94 Q 27 100 35 94 Q 42 100 50 94 Q 58 100 66 94 Q 74 100 82 94 Q 90 100 "
     "97 94"},
});

constexpr auto kCar = std::to_array<DrawingPart>({
    {kRed,
     "M 3 72 L 3 58 Q 3 50 16 48 C 22 28 32 22 48 22 C 64 22 70 34 76 47 Q 97 50 97 62 L 97 72 Z"},
    {kIce, "M 25 47 Q 30 30 44 30 L 44 47 Z M 51 30 Q 62 30 67 47 L 51 47 Z"},
    {kYellow, "E 90 59 4 4"},
    {kInk, "= E 26 73 13 13"},
    {kSnow, "= E 26 73 6 6"},
});

constexpr auto kHouse = std::to_array<DrawingPart>({
    {kBrown, "M 68 12 L 80 12 L 80 40 L 68 30 Z"},
    {kCream, "M 16 46 L 84 46 L 84 93 L 16 93 Z"},
    {kRed, "M 3 50 L 50 7 L 97 50 Z"},
    {kBrown, "M 26 93 L 26 68 C 26 56 46 56 46 68 L 46 93 Z"},
    {kIce, "M 56 60 L 76 60 L 76 79 L 56 79 Z E 50 33 7 7"},
    {kOnlyLine, "M 66 60 L 66 79 M 56 69.5 L 76 69.5"},
    {kInk, "E 41 78 1.8 1.8"},
});

constexpr auto kPenguin = std::to_array<DrawingPart>({
    {kOrange, "= E 37 93 12 5"},
    {kSlate, "= M 26 40 C 10 50 4 66 6 74 C 14 74 22 66 26 60 Z"},
    {kSlate,
     "M 50 3 C 74 3 76 28 79 50 C 84 80 70 92 50 92 C 30 92 16 80 21 50 C 24 28 26 3 50 3 Z"},
    {kSnow,
     "M 50 23 C 58 10 70 18 68 36 C 78 70 68 86 50 86 C 32 86 22 70 32 36 C 30 18 42 10 50 23 Z"},
    {kInk, "= E 41 30 3 4.2"},
    {kOrange, "M 42 39 Q 50 34 58 39 L 50 48 Z"},
});

constexpr auto kFish = std::to_array<DrawingPart>({
    {kGold,
     "M 68 50 Q 82 28 97 27 Q 90 50 97 73 Q 82 72 68 50 Z M 30 30 Q 46 8 62 18 L 58 36 Z M 38 72 Q "
     "48 88 58 82 L 55 66 Z"},
    {kSky, "M 3 52 C 16 16 60 20 77 50 C 60 82 18 84 3 52 Z"},
    {kInk, "E 21 45 3.8 4.4"},
    {kOnlyLine,
     "M 33 34 Q 42 51 33 68 M 9 58 Q 15 62 20 58 M 47 40 Q 54 45 47 50 Q 54 55 47 60 M 58 45 Q 64 "
     "50 58 55"},
});

constexpr auto kBear = std::to_array<DrawingPart>({
    {kBrown, "= E 21 23 15 15"},
    {kTan, "= E 22 24 7 7"},
    {kBrown, "E 50 55 40 36"},
    {kCream, "E 50 69 18 15"},
    {kInk, "= E 35 47 4 5"},
    {kInk, "E 50 63 7 5"},
    {kOnlyLine, "= M 50 66 L 50 72 Q 46 79 41 74"},
});

constexpr auto kHoney = std::to_array<DrawingPart>({
    {kTan, "M 28 24 C 6 40 6 80 28 93 L 72 93 C 94 80 94 40 72 24 Z"},
    {kGold,
     "M 28 24 Q 20 30 17 38 C 22 48 28 36 32 42 C 34 58 46 58 46 44 C 50 36 56 50 62 44 C 66 38 70 "
     "52 77 48 Q 82 44 83 38 Q 80 30 72 24 Z"},
    {kBrown, "M 27 12 L 73 12 C 82 12 82 25 73 25 L 27 25 C 18 25 18 12 27 12 Z"},
    {kYellow, "M 50 61 L 61 67 L 61 79 L 50 85 L 39 79 L 39 67 Z"},
});

constexpr auto kMonkey = std::to_array<DrawingPart>({
    {kBrown, "= E 14 52 12 13"},
    {kTan, "= E 14 52 5.5 6.5"},
    {kBrown, "E 50 51 35 38"},
    {kCream,
     "M 50 35 C 60 20 82 32 72 54 C 82 72 66 85 50 85 C 34 85 18 72 28 54 C 18 32 40 20 50 35 Z"},
    {kInk, "= E 39 45 3.8 5 E 46.5 59 1.7 1.7"},
    {kOnlyLine, "M 36 67 Q 50 81 64 67 M 50 13 Q 48 6 42 4 M 51 13 Q 54 6 60 5"},
});

constexpr auto kBanana = std::to_array<DrawingPart>({
    {kBrown, "M 74 20 L 73 6 L 83 5 L 85 21 Z"},
    {kYellow, "M 74 19 L 85 19 C 104 60 66 104 10 85 L 5 76 C 44 74 70 56 74 19 Z"},
    {kOnlyLine, "M 81 32 C 80 62 54 82 22 81"},
});

constexpr auto kChick = std::to_array<DrawingPart>({
    {kOnlyLine,
     "M 42 82 L 42 95 L 34 97 M 42 95 L 49 97 M 56 82 L 58 95 L 51 97 M 58 95 L 66 96 M 60 12 Q 58 "
     "4 52 3 M 62 12 Q 64 4 69 3"},
    {kOrange, "M 81 27 L 97 35 L 81 42 Z"},
    {kYellow, "M 39 42 C 30 4 88 0 84 38 Q 83 46 80 50 C 88 92 14 100 6 42 Q 22 52 39 42 Z"},
    {kInk, "E 69 29 3.6 4.6"},
    {kOnlyLine, "M 30 60 C 38 78 60 74 60 58"},
});

constexpr auto kNest = std::to_array<DrawingPart>({
    {kIce, "= M 18 56 C 14 22 44 18 46 56 Z"},
    {kSnow, "M 35 56 C 32 8 68 8 65 56 Z"},
    {kTan, "M 4 50 Q 50 60 96 50 C 94 98 6 98 4 50 Z"},
    {kOnlyLine, "M 1 60 Q 30 72 58 65 M 48 73 Q 78 72 99 59 M 16 74 Q 36 82 62 80 M 68 63 L 84 60"},
});

constexpr auto kStories = std::to_array<Story>({
    {kMouse, kCheese, "Help the mouse find the cheese."},
    {kRocket, kPlanet, "Fly the rocket to the planet."},
    {kRabbit, kCarrot, "Help the rabbit hop to the carrot."},
    {kBoat, kIsland, "Sail the boat to the island."},
    {kBee, kFlower, "Help the bee buzz to the flower."},
    {kDog, kBone, "Where is the bone? Show the dog the way."},
    {kPenguin, kFish, "Help the penguin catch the fish."},
    {kCar, kHouse, "Drive the car all the way home."},
    {kCat, kYarn, "The cat wants to play. Find the yarn."},
    {kBear, kHoney, "Lead the hungry bear to the honey."},
    {kChick, kNest, "The chick is lost. Take it back to the nest."},
    {kMonkey, kBanana, "Help the monkey reach the banana."},
});

}  // namespace crayons
}  // namespace

const Story& story_number(std::size_t number) {
  return crayons::kStories[number % crayons::kStories.size()];
}

}  // namespace mizmaze
