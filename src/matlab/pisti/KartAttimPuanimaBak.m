function game = KartAttimPuanimaBak(game, card, code, rules, io)
% "I played a card, check my points": the card leaves its hand, and then makes a pişti, captures
% the table or stays on it. The screen is told which.
%
%   io = silentIo(SeededStream(1));
%   game = newGame();
%   game.table = 7;
%   game.player = [33 15];
%   game = KartAttimPuanimaBak(game, 33, OYUNCU, pistiRules('assignment'), io);
%   game.score   % [0 10]

    % #exercise
    game = layCard(game, card, code);
    count = numel(game.table);
    ranks = cardRank(game.table);
    matches = count > 1 && ranks(end) == ranks(count - 1);
    sweeps = count > 1 && any(game.jacks == card);
    isLastCard = isempty([game.deck, game.player, game.computer]);

    if matches && count == 2 && (rules.lastCardPisti || ~isLastCard)
        points = pistiPoints(game.table, rules);
        game = takeTable(game, code, points);
        io.showPisti(code, card, points);
    elseif matches || sweeps
        points = cardPoints(game.table, rules);
        game = takeTable(game, code, points);
        io.showCapture(code, card, count, points);
    else
        io.showPlay(code, card);
    end
end
