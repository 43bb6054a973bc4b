import '../../components/iso-map/define.js';
import '../../components/iso-marker/define.js';
